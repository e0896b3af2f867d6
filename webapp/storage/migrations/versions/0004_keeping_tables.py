"""Idle tables' kinds, reminders, visits, moves to a new phone, and standings as a recount."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "phone_moves",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("old", sa.String(), nullable=False),
        sa.Column("new", sa.String(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.Column("tables", sa.JSON(), nullable=False),
        sa.Column("links", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_phone_moves"),
    )
    op.create_index("ix_phone_moves_old", "phone_moves", ["old"])
    op.add_column("messages", sa.Column("remind_at", sa.Double(), nullable=True))
    op.create_index("ix_messages_remind_at", "messages", ["remind_at"])
    op.add_column("visits", sa.Column("seen_at", sa.Double(), nullable=True))
    op.add_column("visits", sa.Column("put_away", sa.String(), nullable=True))
    op.add_column("tables", sa.Column("kind", sa.String(), nullable=True))
    op.add_column("tables", sa.Column("kind_revision", sa.Integer(), nullable=True))
    op.drop_table("ledgers")
    _count_again_where_a_bot_stood_in()


def _count_again_where_a_bot_stood_in() -> None:
    """Those results gave a bot's bluffs to a person. A recount dates a game by its `dealt_at`."""
    minded = """SELECT code, number, result FROM games WHERE result IS NOT NULL
        AND (code, number) IN (SELECT code, number FROM notes
        WHERE note LIKE '{"kind":"bot_took_over"%')"""
    unset = """UPDATE games SET result = NULL, dealt_at = coalesce(:at, dealt_at)
        WHERE code = :code AND number = :number"""
    connection = op.get_bind()
    for code, number, result in connection.execute(sa.text(minded)).all():
        try:
            at = float(json.loads(result)["at"])
        except (ValueError, LookupError, TypeError):
            at = None
        connection.execute(sa.text(unset), {"code": code, "number": number, "at": at})
