"""What at a table needs a phone. Its notifications and its home page are both made from this.

It reads only what is stored, with no replay, and all of it is public at the table. To add a kind,
add it to `About`, give it a case in `_CASES`, and word it in `templates/phone/needs.html`.
"""

from collections.abc import Callable
from enum import StrEnum, auto

from webapp.tables import unseen
from webapp.tables.identity import Phone
from webapp.tables.notes import Noted, Signal
from webapp.tables.progress import Progress
from webapp.tables.seats import access, knocking, rights
from webapp.tables.state import TableState, Unseen
from webapp.tables.this_game import aids
from webapp.tables.this_game.state import Pause
from webapp.tables.value import Value


class About(StrEnum):
    TURN = auto()
    #: One that is open to the whole table.
    QUESTION = auto()
    NUDGE = auto()
    #: Of a turn that has waited a day. Only a notification is ever this.
    REMINDER = auto()
    SEAT_REQUEST = auto()
    KNOCK = auto()
    SEAT_LOST = auto()
    WISH_TO_END = auto()
    TAKE_BACK = auto()
    SETTING = auto()
    REMATCH = auto()
    #: Apart, a rematch does not wait for someone who is away.
    DEALT_AGAIN = auto()
    PAUSE = auto()
    SAT_DOWN = auto()
    #: One that came with a move, when there is nothing else to tell.
    NOTE = auto()
    WON = auto()
    SHARED = auto()
    DRAWN = auto()
    ENDED = auto()
    DELETED = auto()


#: The game is waiting for this phone's move.
TURNS = frozenset({About.TURN, About.QUESTION, About.NUDGE, About.REMINDER})
#: These ask for nothing, and are over once they have been seen.
NEWS = frozenset(
    {
        About.SAT_DOWN,
        About.NOTE,
        About.DEALT_AGAIN,
        About.WON,
        About.SHARED,
        About.DRAWN,
        About.ENDED,
        About.DELETED,
    }
)


class Need(Value, frozen=True, kw_only=True):
    kind: About
    #: Tells it from an earlier one of its kind.
    occasion: str = ""
    #: The player who is waited for, or whose seat it is.
    name: str = ""
    #: Their rivals; or whoever asked, nudged, paused or sat down; or the winners.
    others: tuple[str, ...] = ()
    #: When it happened, if it is news.
    at: float = 0
    #: The latest note that the phone has not seen: who wrote it, and their words.
    said: tuple[str, str] | None = None

    @property
    def key(self) -> str:
        return f"{self.kind} {self.occasion}"

    @property
    def wants_an_answer(self) -> bool:
        """So it is counted, on the home page's tab and the app's icon."""
        return self.kind not in NEWS and self.kind is not About.PAUSE


def needs_of(table: TableState, progress: Progress | None, phone: Phone) -> list[Need]:
    """The most pressing first."""
    if table.daily or not access.belongs(table, phone):
        return []
    if deletion := table.access.deleted:
        told = Need(kind=About.DELETED, others=(table.name_beside(deletion.by),), at=deletion.at)
        return [] if deletion.by in table.ids_on(phone) else [told]
    progress = progress or Progress(at=0)
    needs = [need for case in _CASES if (need := case(table, progress, phone))]
    if note := _note(table, phone):
        return [need.but(said=note.said) for need in (*needs, note)]
    return needs


def _seat_request(table: TableState, _: Progress, phone: Phone) -> Need | None:
    """For the seat's own phone, and for those who could approve or refuse."""
    latecomers_from = table.this_game.first_latecomer or table.ids_given
    was_there = any(each < latecomers_from for each in table.ids_on(phone))
    asked = [(each, table.person(each.player)) for each in table.requests if each.by != phone]
    own = [(request, person) for request, person in asked if person.phone == phone]
    for request, person in own or asked:
        if own or (was_there and rights.may_speak_for(table, phone, person)):
            return Need(kind=About.SEAT_REQUEST, occasion=str(request.number), name=person.name)
    return None


def _knock(table: TableState, _: Progress, phone: Phone) -> Need | None:
    if not (knock := knocking.to_answer(table, phone)):
        return None
    return Need(kind=About.KNOCK, occasion=str(knock.number), name=knock.name)


def _seat_lost(table: TableState, _: Progress, phone: Phone) -> Need | None:
    """Until this phone takes it back, or says that all is well."""
    lost = (person for person in table.people if phone in person.ousted)
    return next((Need(kind=About.SEAT_LOST, occasion=str(p.id), name=p.name) for p in lost), None)


def _wish_to_end(table: TableState, progress: Progress, phone: Phone) -> Need | None:
    wish, here = table.this_game.wish_to_end, table.ids_on(phone)
    if not wish or wish.by in here or here.isdisjoint(progress.lineup):
        return None
    by = table.name_beside(wish.by)
    return Need(kind=About.WISH_TO_END, occasion=str(wish.due), others=(by,))


def _take_back(table: TableState, progress: Progress, phone: Phone) -> Need | None:
    if not (wish := table.this_game.taking_back) or table.this_game.hold:
        return None
    rivals = [table.player(each) for each in progress.lineup if each not in wish.agreed]
    if all(each.holder != phone for each in rivals):
        return None
    return Need(kind=About.TAKE_BACK, occasion=str(wish.move), others=(table.player(wish.by).name,))


def _setting(table: TableState, progress: Progress, phone: Phone) -> Need | None:
    asked = next((each for each in aids.asked(table, phone) if not each.mine), None)
    if not asked or table.ids_on(phone).isdisjoint(progress.lineup):
        return None
    return Need(kind=About.SETTING, occasion=asked.aid, others=(asked.by,))


def _pause(table: TableState, progress: Progress, phone: Phone) -> Need | None:
    pause, here = table.this_game.hold, table.ids_on(phone)
    if not isinstance(pause, Pause) or pause.by in here or here.isdisjoint(progress.lineup):
        return None
    return Need(kind=About.PAUSE, others=(table.name_beside(pause.by),))


def _nudge(table: TableState, progress: Progress, phone: Phone) -> Need | None:
    """Apart, it waits for its player. At dinner it lasts until the next move."""
    nudge: Signal | Unseen | None = _latest(table, phone, Noted.NUDGED)
    if not nudge or nudge.at < table.this_game.moved_at:
        nudge = _latest_unseen(table, phone, Noted.NUDGED)
    if not (nudge and (turn := _turn(table, progress, phone))):
        return None
    return turn.but(kind=About.NUDGE, occasion=str(nudge.at), others=(nudge.note.who,))


def _turn(table: TableState, progress: Progress, phone: Phone) -> Need | None:
    if table.practice or table.this_game.hold:
        return None
    awaited = filter(None, map(table.find, progress.waiting))
    # A shared phone is called by its first.
    if not (player := next((each for each in awaited if each.holder == phone), None)):
        return None
    rivals = filter(None, map(table.find, progress.still_in))
    return Need(
        kind=About.QUESTION if progress.open_question else About.TURN,
        occasion=progress.prompt,
        name=player.name,
        others=tuple(each.name for each in rivals if each is not player),
    )


def _rematch(table: TableState, progress: Progress, phone: Phone) -> Need | None:
    asking = table.accepted_rematch
    if not asking or phone not in table.phones - asking:
        return None
    names = tuple(each.name for each in table.players if each.phone in asking)
    return Need(kind=About.REMATCH, occasion=progress.prompt, others=names)


def _dealt_again(table: TableState, progress: Progress, phone: Phone) -> Need | None:
    deal = _latest_unseen(table, phone, Noted.DEALT_AGAIN)
    if not deal or progress.winners is not None:
        return None
    return Need(kind=About.DEALT_AGAIN, occasion=str(deal.at), others=(deal.note.who,), at=deal.at)


def _result(table: TableState, progress: Progress, phone: Phone) -> Need | None:
    if (winners := progress.winners) is None or table.ids_on(phone).isdisjoint(progress.lineup):
        return None
    kinds = {0: About.ENDED, 1: About.WON, len(progress.lineup): About.DRAWN}
    kind = kinds.get(len(winners), About.SHARED)
    return Need(kind=kind, occasion=progress.prompt, others=winners, at=progress.at)


def _sat_down(table: TableState, _: Progress, phone: Phone) -> Need | None:
    signal = _latest(table, phone, Noted.SAT_DOWN, Noted.CAME_LATE)
    if not signal or not any(each < (signal.note.player or 0) for each in table.ids_on(phone)):
        return None
    names = (signal.note.who,)
    return Need(kind=About.SAT_DOWN, occasion=str(signal.id), others=names, at=signal.at)


def _note(table: TableState, phone: Phone) -> Need | None:
    if not (latest := _latest_unseen(table, phone, Noted.SAID)) or latest.shown:
        return None
    said = latest.note.who, latest.note.detail
    return Need(kind=About.NOTE, occasion=str(latest.at), at=latest.at, said=said)


def _latest_unseen(table: TableState, phone: Phone, kind: Noted) -> Unseen | None:
    waiting = reversed(unseen.for_phone(table, phone))
    return next((each for each in waiting if each.note.kind is kind), None)


def _latest(table: TableState, phone: Phone, *kinds: Noted) -> Signal | None:
    """Of those that came from another phone."""
    here = table.ids_on(phone)
    signals = (each for each in reversed(table.signals) if each.note.player not in here)
    return next((each for each in signals if each.note.kind in kinds), None)


_CASES: tuple[Callable[[TableState, Progress, Phone], Need | None], ...] = (
    _seat_request,
    _seat_lost,
    _wish_to_end,
    _pause,
    _take_back,
    _setting,
    _nudge,
    _turn,
    _knock,
    _rematch,
    _dealt_again,
    _result,
    _sat_down,
)
