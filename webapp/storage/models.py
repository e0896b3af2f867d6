"""The database schema. A change here needs a migration in `migrations/versions/`."""

from typing import Any

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import (
    JSON,
    Connection,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    MetaData,
    event,
    text,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    # Named constraints, so that a migration can alter them on SQLite.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(referred_table_name)s",
            "ix": "ix_%(column_0_label)s",
        }
    )


db = SQLAlchemy(model_class=Base)


class TableRow(Base):
    """Times are seconds since 1970."""

    __tablename__ = "tables"

    code: Mapped[str] = mapped_column(primary_key=True)
    #: Rises with every change. Each write is conditional on it.
    revision: Mapped[int]
    opened_at: Mapped[float]
    changed_at: Mapped[float]
    #: When the clock next has something to do here.
    due_at: Mapped[float | None] = mapped_column(index=True)
    #: How many games have been dealt, which is the number of the latest.
    games: Mapped[int]
    #: A `tables.state.TableState`, as `table_json` writes it.
    seating: Mapped[str]
    #: A `tables.progress.Progress`, as JSON. Null if nobody has moved since the first schema.
    progress: Mapped[str | None]
    #: A `tables.keeping.Kind`, worked out once the table is idle, and the revision that it is of.
    kind: Mapped[str | None]
    kind_revision: Mapped[int | None]


_UNCOUNTED = Index("ix_games_uncounted", "code", "number")


@event.listens_for(_UNCOUNTED, "before_create")
def _only_the_uncounted(index: Index, connection: Connection, **_: object) -> None:
    """Not `postgresql_where`, which would load that dialect's 5 MB on SQLite too."""
    condition = text("winners IS NOT NULL AND result IS NULL")
    index.dialect_options[connection.dialect.name]["where"] = condition


class GameRow(Base):
    __tablename__ = "games"
    __table_args__ = (_UNCOUNTED,)

    code: Mapped[str] = mapped_column(
        ForeignKey(TableRow.code, ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    game: Mapped[str]
    options: Mapped[dict[str, Any]] = mapped_column(JSON)
    dealt_at: Mapped[float]
    #: By seat: the player's id at the table, and their name.
    lineup: Mapped[list[int]] = mapped_column(JSON)
    names: Mapped[list[str]] = mapped_column(JSON)
    stopped: Mapped[bool]
    conceded: Mapped[int | None]
    #: Null until the game is over. Kept so that lists of games need no replay.
    winners: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    #: A `tables.standings.results.Result`, as JSON. Null until the game is counted.
    result: Mapped[str | None]


class _GameEntry(Base):
    """One of a game's append-only, numbered entries."""

    __abstract__ = True
    code: Mapped[str] = mapped_column(primary_key=True, sort_order=-1)
    number: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)
    seq: Mapped[int] = mapped_column(primary_key=True, sort_order=-1)


def _belongs_to_a_game() -> tuple[ForeignKeyConstraint, dict[str, bool]]:
    key = ForeignKeyConstraint(
        ["code", "number"], ["games.code", "games.number"], ondelete="CASCADE"
    )
    return key, {"sqlite_with_rowid": False}


class MoveRow(_GameEntry):
    __tablename__ = "moves"
    __table_args__ = _belongs_to_a_game()

    #: In the record's notation.
    move: Mapped[str]


class NoteRow(_GameEntry):
    __tablename__ = "notes"
    __table_args__ = _belongs_to_a_game()

    #: A `tables.notes.Note`, as JSON.
    note: Mapped[str]


class VisitRow(Base):
    """A phone that has, or once had, a seat at a table."""

    __tablename__ = "visits"

    code: Mapped[str] = mapped_column(
        ForeignKey(TableRow.code, ondelete="CASCADE"), primary_key=True
    )
    phone: Mapped[str] = mapped_column(primary_key=True, index=True)
    seated: Mapped[bool]
    #: When it will count as away unless it is heard from. Null once the table has been told.
    here_until: Mapped[float | None] = mapped_column(index=True)
    #: When its page last showed the table.
    seen_at: Mapped[float | None]
    #: If it has put the table away: the key of each need that it had then, one to a line.
    put_away: Mapped[str | None]
