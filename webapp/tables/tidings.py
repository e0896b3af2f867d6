"""What a change has to tell the phones that are not looking. All of it is public at the table."""

from enum import StrEnum, auto

from webapp.tables.notes import Noted
from webapp.tables.table import Match, Phone, Table, phones_of
from webapp.tables.value import Value

#: Seconds for which a page has to show a change, before it is taken to have been seen.
GLIMPSE = 4.0


class Told(StrEnum):
    TURN = auto()
    #: One that is open to the whole table.
    QUESTION = auto()
    NUDGE = auto()
    WON = auto()
    SHARED = auto()
    DRAWN = auto()
    ENDED = auto()


_WANTED = (Told.TURN, Told.QUESTION, Told.NUDGE)


class Tiding(Value, frozen=True, kw_only=True):
    """Stored as JSON, and worded only when it is sent."""

    kind: Told
    game: str
    title: str
    #: The player who is waited for, if anyone is.
    name: str = ""
    #: Their rivals; or whoever nudged; or the winners.
    others: tuple[str, ...] = ()


def may_have_any(before: Table, after: Table) -> bool:
    return after.match is not before.match or after.signals is not before.signals


def of_change(before: Table, after: Table) -> dict[Phone, Tiding]:
    if not (match := after.match):
        return {}
    if not after.playing:
        return _results(after, match) if before.playing else {}
    if nudger := _new_nudge(before, after):
        return {
            phone: tiding.but(kind=Told.NUDGE, others=(nudger,))
            for phone, tiding in _turns(after, match).items()
            if after.name_of(phone) != nudger
        }
    asked_before = before.playing and before.playing.prompt == match.prompt
    return {} if asked_before else _turns(after, match)


def still_stands(table: Table, phone: Phone, tiding: Tiding) -> bool:
    if tiding.kind not in _WANTED:
        return phone in table.phones
    return bool(table.playing and phone in _turns(table, table.playing))


def is_said_once(table: Table, kind: Told) -> bool:
    """Until the phone has looked. Nudges at a table that plays apart are rationed already."""
    return kind in _WANTED and not (kind is Told.NUDGE and table.apart)


def _turns(table: Table, match: Match) -> dict[Phone, Tiding]:
    position, names = match.position, match.record.players
    kind = Told.QUESTION if position.open_question else Told.TURN
    still_in = position.game.still_in(position.state)
    return {
        phone: Tiding(
            kind=kind,
            game=position.game.name,
            title=table.title,
            name=names[seat],
            others=tuple(names[rival] for rival in still_in if rival != seat),
        )
        for seat in reversed(position.waiting)  # A shared phone is called by its first.
        if (phone := table.at_seat(seat).holder)
    }


def _new_nudge(before: Table, after: Table) -> str | None:
    known = before.signals[-1].id if before.signals else 0
    notes = (signal.note for signal in after.signals if signal.id > known)
    return next((note.who for note in notes if note.kind is Noted.NUDGED), None)


def _results(table: Table, match: Match) -> dict[Phone, Tiding]:
    winners = tuple(match.record.players[seat] for seat in match.record.winners)
    kinds = {0: Told.ENDED, 1: Told.WON, len(match.lineup): Told.DRAWN}
    tiding = Tiding(
        kind=kinds.get(len(winners), Told.SHARED),
        game=match.position.game.name,
        title=table.title,
        others=winners,
    )
    return dict.fromkeys(phones_of(p for p in table.players if p.id in match.lineup), tiding)
