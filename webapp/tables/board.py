"""Whose view of the game a phone gets. This is where secrets are kept or given out."""

from typing import Any

from msgspec import Struct

from webapp.games.position import Position
from webapp.games.protocol import Seat
from webapp.tables import timers
from webapp.tables.table import Match, Phone, Table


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
    shared = len(held) > 1 and game.needs_cover(state)

    viewer: Seat | None
    if uncovered in held:
        viewer, acting = uncovered, tuple(seat for seat in asked if seat == uncovered)
    elif shared:
        viewer, acting = None, asked if open_question else ()
    else:
        viewer, acting = next(iter(asked or held), None), asked

    hidden = shared and viewer is None and not over
    players = {player.id: player for player in table.players}
    seated = [(Seat(n), players[each]) for n, each in enumerate(match.lineup) if each in players]
    people = [player.phone for _, player in seated if player.phone]
    return Board(
        game=game.name,
        view=position.view(viewer),
        names=match.record.players,
        prompt=match.prompt,
        waiting=waiting,
        held=held,
        asked=asked,
        acting=acting,
        cover=asked[0] if hidden and asked and not open_question else None,
        covered=tuple(seat for seat in game.still_in(state) if seat in held) if hidden else (),
        open_question=open_question,
        interlude=0 if over or uncovered is not None else _interlude(table, phone, position),
        away=tuple(seat for seat, player in seated if table.is_away(player) and not player.bot),
        bots=tuple(seat for seat, player in seated if player.bot),
        seconds_left=timers.seconds_until(timers.countdown_due(table), now),
        hints=table.hints,
        seated=phone in table.phones,
        company=len(set(people)) > 1,
        overlooked=len(people) > 1,
    )


def _interlude(table: Table, phone: Phone, position: Position) -> int:
    if not (count := position.game.interludes(position.state)):
        return 0
    if phone in table.phones:
        return count if count > table.dismissed.get(phone, 0) else 0
    # A shared board has nobody to dismiss a result, so there it goes when play has moved on.
    return count if len(position.moves) < table.interlude_at + position.seats else 0
