"""The part of the schema that is about the deal of the day. Dates are written as 2027-01-31."""

from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.models import Base, TableRow


class DealRow(Base):
    """Shuffled by the first phone to ask. It follows from no key, so it cannot be worked out."""

    __tablename__ = "deals"

    day: Mapped[str] = mapped_column(primary_key=True)
    options: Mapped[dict[str, Any]] = mapped_column(JSON)
    #: In the record's notation.
    shuffles: Mapped[list[str]] = mapped_column(JSON)
    par: Mapped[int]


class AttemptRow(Base):
    """It outlives its table."""

    __tablename__ = "attempts"

    day: Mapped[str] = mapped_column(primary_key=True)
    #: It stays when the attempt moves to a new phone, so that moving gives no second one.
    begun_by: Mapped[str] = mapped_column(primary_key=True)
    phone: Mapped[str] = mapped_column(index=True)
    #: The phone that had it last, for undoing that move.
    moved_from: Mapped[str | None]
    code: Mapped[str | None] = mapped_column(
        ForeignKey(TableRow.code, ondelete="SET NULL"), index=True
    )
    #: These four are null until the game is finished.
    finished_at: Mapped[float | None]
    score: Mapped[int | None]
    par: Mapped[int | None]
    #: A letter for each `games.daily.Mark`.
    marks: Mapped[str | None]
