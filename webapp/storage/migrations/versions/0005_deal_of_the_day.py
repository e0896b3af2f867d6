"""Each date's deal, and each phone's attempt at it."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "deals",
        sa.Column("day", sa.String(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("shuffles", sa.JSON(), nullable=False),
        sa.Column("par", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("day", name="pk_deals"),
    )
    op.create_table(
        "attempts",
        sa.Column("day", sa.String(), nullable=False),
        sa.Column("begun_by", sa.String(), nullable=False),
        sa.Column("phone", sa.String(), nullable=False),
        sa.Column("moved_from", sa.String(), nullable=True),
        sa.Column("code", sa.String(), nullable=True),
        sa.Column("finished_at", sa.Double(), nullable=True),
        sa.Column("score", sa.Integer(), nullable=True),
        sa.Column("par", sa.Integer(), nullable=True),
        sa.Column("marks", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(
            ["code"], ["tables.code"], name="fk_attempts_tables", ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("day", "begun_by", name="pk_attempts"),
    )
    op.create_index("ix_attempts_phone", "attempts", ["phone"])
    op.create_index("ix_attempts_code", "attempts", ["code"])
