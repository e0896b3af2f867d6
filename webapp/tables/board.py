"""Whose view of the game a phone gets. This is where secrets are kept or given out."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct, field

from webapp.games.position import Position
from webapp.games.protocol import Seat
from webapp.tables import guesses, lap, timers
from webapp.tables.table import Match, Phone, Table

_T = TypeVar("_T")


class Common:
    """What the whole room has seen, and whatever has been worked out from that alone."""

    def __init__(self, position: Position | None = None) -> None:
        self._position = position
        self._worked_out: dict[Hashable, Any] = {}

    @cached_property
    def view(self) -> Any:
        return self._position and self._position.view(None)

    def once(self, work: Callable[..., _T], *facts: Hashable) -> _T:
        """`work(view, *facts)`, for all of a table's phones."""
        key = work, facts
        if key not in self._worked_out:
            self._worked_out[key] = work(self.view, *facts)
        result: _T = self._worked_out[key]
        return result


class Board(Struct, frozen=True):
    """A game from one point of view: all that a game's own templates need."""

    game: str
    view: Any
    names: tuple[str, ...]
    prompt: str
    waiting: tuple[Seat, ...]
    #: This phone's seats, those of them that are waited for, and those that can answer from here.
    held: tuple[Seat, ...] = ()
    asked: tuple[Seat, ...] = ()
    acting: tuple[Seat, ...] = ()
    #: Whom to pass the phone to, when the decision needs their secrets.
    cover: Seat | None = None
    #: The seats whose secrets can be fetched.
    covered: tuple[Seat, ...] = ()
    #: The question is open to the whole table.
    open_question: bool = False
    #: The number, from 1, of a result that this phone has yet to dismiss.
    interlude: int = 0
    away: tuple[Seat, ...] = ()
    bots: tuple[Seat, ...] = ()
    seconds_left: int | None = None
    hints: bool = False
    #: Other people are playing on other phones.
    company: bool = False
    #: Someone else in the game could see this screen, so a hand starts face down.
    overlooked: bool = False
    #: This phone has a seat at the table, if not in this game.
    seated: bool = False
    #: This is one seat's view, shown over the public board at its player's asking.
    uncovered: bool = False
    #: That seat will be asked again straight after its move, so its hand stays uncovered.
    keeps_hand: bool = False
    common: Common = field(default_factory=Common)
    #: This phone's seats that have yet to take the opening look, in the order that they will.
    lap: tuple[Seat, ...] = ()
    #: The privacy screen is for that look, and not for a decision.
    lapping: bool = False
    #: The covered seats that have a card they have not seen.
    new_cards: tuple[Seat, ...] = ()
    #: Seats that wait for someone to join.
    open_seats: tuple[Seat, ...] = ()
    show_claims: bool = True
    #: This phone can guess at the open claim; and whether it has said that it is a bluff.
    may_guess: bool = False
    guessed_bluff: bool | None = None
    #: This phone's one player is whom the open question is aimed at.
    aimed_at: bool = False
    #: This phone has made a guess in this game.
    has_guessed: bool = False


class _Seated:
    """The part of a board that is the same on every phone."""

    def __init__(self, table: Table, match: Match) -> None:
        self.table, self.match = table, match
        players = {player.id: player for player in table.players}
        seated = [(Seat(n), players[id_]) for n, id_ in enumerate(match.lineup) if id_ in players]
        people = [player.phone for _, player in seated if player.phone]
        self.away = tuple([seat for seat, each in seated if table.is_away(each) and not each.bot])
        self.bots = tuple([seat for seat, each in seated if each.bot])
        self.open_seats = tuple([seat for seat, each in seated if each.open])
        self.company, self.overlooked = len(set(people)) > 1, len(people) > 1
        self.countdown_due = timers.countdown_due(table)
        self.common = Common(match.position)


# A change is drawn for each of its table's phones in turn, so only the last one is kept.
_last: list[_Seated] = []


def _seated(table: Table, match: Match) -> _Seated:
    if not (_last and _last[0].table is table and _last[0].match is match):
        _last[:] = [_Seated(table, match)]
    return _last[0]


def board_for(
    table: Table, match: Match, phone: Phone, now: float, uncovered: Seat | None
) -> Board:
    """`uncovered` is the seat whose player has just asked to see their secrets."""
    position, over = match.position, match.record.over
    game, state = position.game, position.state
    held = table.seats_held(phone)
    waiting = () if over else position.waiting
    asked = tuple(seat for seat in waiting if seat in held)
    open_question = not over and position.open_question
    shared = bool(held) and table.is_shared(phone) and game.needs_cover(state)

    seated = _seated(table, match)
    to_look = lap.yet_to_look(table, match, held) if shared and not over else ()
    hidden = shared and uncovered not in held and not over
    covered = tuple(seat for seat in game.still_in(state) if seat in held) if hidden else ()
    new_cards = tuple(seat for seat in covered if match.lineup[seat] in table.new_cards)

    viewer: Seat | None
    cover, lapping = None, False
    if uncovered in held:
        viewer, acting = uncovered, tuple(seat for seat in asked if seat == uncovered)
    elif shared:
        openly = len(held) > 1 and game.decided_openly(state)
        # The lap gives way to a decision that is secret, or that a countdown would take.
        pressing = asked and not openly and not (open_question and seated.countdown_due is None)
        if to_look and not pressing:
            cover, lapping = to_look[0], True
        elif asked and not open_question and (not openly or asked[0] in new_cards):
            cover = asked[0]
        viewer, acting = None, asked if cover is None else ()
    else:
        viewer, acting = next(iter(asked or held), None), asked

    may_guess = open_question and not asked and _may_guess(table, match, phone)
    return Board(
        game=game.name,
        view=seated.common.view if viewer is None else position.view(viewer),
        names=match.record.players,
        prompt=match.prompt,
        waiting=waiting,
        held=held,
        asked=asked,
        acting=acting,
        cover=cover,
        covered=covered,
        open_question=open_question,
        interlude=0 if over or uncovered is not None else _interlude(table, phone, position),
        away=seated.away,
        bots=seated.bots,
        seconds_left=timers.seconds_until(seated.countdown_due, now),
        hints=table.hints,
        seated=phone in table.phones,
        company=seated.company,
        overlooked=seated.overlooked,
        uncovered=uncovered is not None,
        keeps_hand=shared and uncovered in acting and game.keeps_hand(state),
        common=seated.common,
        lap=to_look,
        lapping=lapping,
        new_cards=new_cards,
        open_seats=seated.open_seats,
        show_claims=table.show_claims,
        may_guess=may_guess,
        guessed_bluff=guesses.guessed_bluff(match, phone) if may_guess else None,
        aimed_at=open_question and len(acting) == 1 and acting[0] in game.aimed_at(state),
        has_guessed=not asked and guesses.has_guessed(match, phone),
    )


def _may_guess(table: Table, match: Match, phone: Phone) -> bool:
    position = match.position
    return guesses.is_onlooker(table, match, phone) and bool(
        position.game.open_claim(position.state)
    )


def _interlude(table: Table, phone: Phone, position: Position) -> int:
    if not (count := position.game.interludes(position.state)):
        return 0
    if phone in table.phones:
        return count if count > table.dismissed.get(phone, 0) else 0
    # A shared board has nobody to dismiss a result, so there it goes when play has moved on.
    return count if len(position.moves) < table.interlude_at + position.seats else 0
