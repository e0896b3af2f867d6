"""First schema"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("opened_at", sa.Double(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=True),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("seating", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("code", name=op.f("pk_tables")),
    )
    with op.batch_alter_table("tables", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_tables_due_at"), ["due_at"], unique=False)

    op.create_table(
        "games",
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("dealt_at", sa.Double(), nullable=False),
        sa.Column("lineup", sa.JSON(), nullable=False),
        sa.Column("names", sa.JSON(), nullable=False),
        sa.Column("stopped", sa.Boolean(), nullable=False),
        sa.Column("conceded", sa.Integer(), nullable=True),
        sa.Column("winners", sa.JSON(none_as_null=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["code"], ["tables.code"], name=op.f("fk_games_tables"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("code", "number", name=op.f("pk_games")),
    )
    op.create_table(
        "visits",
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("phone", sa.String(), nullable=False),
        sa.Column("seated", sa.Boolean(), nullable=False),
        sa.Column("here_until", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(
            ["code"], ["tables.code"], name=op.f("fk_visits_tables"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("code", "phone", name=op.f("pk_visits")),
    )
    with op.batch_alter_table("visits", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_visits_here_until"), ["here_until"], unique=False)
        batch_op.create_index(batch_op.f("ix_visits_phone"), ["phone"], unique=False)

    op.create_table(
        "moves",
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("move", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["code", "number"],
            ["games.code", "games.number"],
            name=op.f("fk_moves_games"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("code", "number", "seq", name=op.f("pk_moves")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "notes",
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("seq", sa.Integer(), nullable=False),
        sa.Column("note", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["code", "number"],
            ["games.code", "games.number"],
            name=op.f("fk_notes_games"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("code", "number", "seq", name=op.f("pk_notes")),
        sqlite_with_rowid=False,
    )
