"""Results and ledgers. No game is replayed here: `standings.backfill` fills them in later."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("progress", sa.String(), nullable=True))
    op.add_column("games", sa.Column("result", sa.String(), nullable=True))
    uncounted = sa.text("winners IS NOT NULL AND result IS NULL")
    op.create_index(
        "ix_games_uncounted",
        "games",
        ["code", "number"],
        sqlite_where=uncounted,
        postgresql_where=uncounted,
    )
    op.create_table(
        "ledgers",
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("ledger", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["code"], ["tables.code"], name=op.f("fk_ledgers_tables"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("code", name=op.f("pk_ledgers")),
    )
