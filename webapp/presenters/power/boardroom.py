"""POWER's board: the players, the stage, and this phone's hand and decision."""

from enum import StrEnum, auto
from typing import Any

from msgspec.structs import replace

from webapp.games.power.claims import Remembered, remembered
from webapp.games.power.moves import Character
from webapp.games.power.state import Browse, Cards, Cause, Claim, Debt, Turn
from webapp.games.power.view import SeenPlayer, View
from webapp.games.protocol import Hint, Level, Seat
from webapp.presenters import parts
from webapp.presenters.onlookers import Guessing, guessing
from webapp.presenters.parts import Forms, Model, Name, Waiting
from webapp.presenters.power import decisions
from webapp.presenters.power.stage import Stage, stage
from webapp.presenters.short_names import short_names
from webapp.tables.views.board import Board

_MOST_IN_ONE_COLUMN = 4
_MOST_WITH_ROOM_FOR_BIG_CARDS = 3


class Standing(Model, frozen=True):
    """Everything that is public about a player."""

    seat: Seat
    name: str
    player: SeenPlayer
    to_move: bool
    bot: Level | None
    away: bool
    #: Their row leads to their privacy screen.
    covered: bool
    claims: tuple[Remembered, ...]
    new_card: bool


class Roster(Model, frozen=True):
    players: tuple[Standing, ...]
    block_limit: int | None
    crowded: bool


class Why(StrEnum):
    """Why the phone is to be passed."""

    LAP = auto()
    NEW_CARD = auto()
    TURN = auto()
    LOSE = auto()
    LOSE_OR_DEFEND = auto()
    BROWSE = auto()


class Boardroom(Model, frozen=True):
    forms: Forms
    names: tuple[str, ...]
    roster: Roster
    mine: Seat | None
    deck_size: int
    copies: int
    may_check: bool
    stage: Stage
    seconds_left: int | None
    roomy: bool
    hand: Cards
    hand_stays_open: bool
    hint_for: Seat | None
    why_covered: Why | None
    # The dock has one of these six. The last two would give the hand away, so they lie under it.
    cover: Name | None
    waiting: Waiting | None
    acting: decisions.Acting | None
    calling: decisions.Calling | None
    paying: decisions.Paying | None
    browsing: decisions.Browsing | None
    #: Beside `waiting`, or in its place: a guess, or who takes the opening look next.
    guessing: Guessing | None
    #: A claim can close within a moment of a guess, so the guess is acknowledged after it too.
    has_guessed: bool
    next_to_look: str | None
    may_let_claims_stand: bool


class Final(Model, frozen=True):
    roster: Roster
    mine: Seat | None


def present(board: Board, forms: Forms, _hint: Hint[Any] | None) -> Boardroom:
    board = _with_short_names(board)
    view: View = board.view
    step, cover = view.step, parts.cover(board)
    asked = step if board.acting else None
    only_looking = board.uncovered and not asked
    return Boardroom(
        forms=forms,
        names=board.names,
        roster=roster(board),
        mine=view.seat,
        deck_size=view.deck_size,
        copies=view.copies,
        may_check=bool(board.covered),
        stage=stage(board.public_view),
        seconds_left=board.seconds_left,
        roomy=len(view.players) <= _MOST_WITH_ROOM_FOR_BIG_CARDS
        or isinstance(step, Debt)
        or only_looking,
        hand=view.hand,
        hand_stays_open=board.uncovered or not board.overlooked,
        hint_for=parts.hint_for(board),
        why_covered=_why(board) if cover else None,
        cover=cover,
        waiting=None if cover or asked else parts.waiting(board),
        acting=decisions.acting(board, forms, asked.seat) if isinstance(asked, Turn) else None,
        calling=decisions.calling(board, forms, asked) if isinstance(asked, Claim) else None,
        paying=decisions.paying(board, forms, asked) if isinstance(asked, Debt) else None,
        browsing=(
            decisions.browsing(board, forms, asked.seat) if isinstance(asked, Browse) else None
        ),
        guessing=guessing(board),
        has_guessed=board.has_guessed,
        next_to_look=board.names[board.yet_to_look[0]]
        if only_looking and board.yet_to_look
        else None,
        may_let_claims_stand=decisions.may_let_claims_stand(board),
    )


def final(board: Board) -> Final:
    return Final(roster(_with_short_names(board)), board.view.seat)


def _with_short_names(board: Board) -> Board:
    names = short_names(board.names)
    return board if names == board.names else replace(board, names=names)


def roster(board: Board) -> Roster:
    return _roster(
        board.public_view,
        board.names,
        board.levels,
        board.away,
        board.covered,
        board.new_cards,
        board.show_claims,
    )


@parts.once_for_the_table
def _roster(
    view: View,
    names: tuple[str, ...],
    levels: tuple[Level | None, ...],
    away: tuple[Seat, ...],
    covered: tuple[Seat, ...],
    new_cards: tuple[Seat, ...],
    show_claims: bool,
) -> Roster:
    turn = view.turn if view.steps else None
    claims = remembered(view) if show_claims and view.steps else ((),) * len(names)
    players = [
        Standing(
            Seat(n),
            names[n],
            player,
            n == turn,
            levels[n] if levels else None,
            n in away,
            n in covered,
            claims[n],
            n in new_cards,
        )
        for n, player in enumerate(view.players)
    ]
    return Roster(tuple(players), view.options.block_limit, len(players) > _MOST_IN_ONE_COLUMN)


def _why(board: Board) -> Why:
    view: View = board.view
    if board.opening_look_next:
        return Why.LAP
    match view.step:
        case Debt() as debt:
            return Why.LOSE_OR_DEFEND if _could_defend(view, debt) else Why.LOSE
        case Browse():
            return Why.BROWSE
    return Why.NEW_CARD if board.cover in board.new_cards else Why.TURN


def _could_defend(view: View, debt: Debt) -> bool:
    """For all that the table knows."""
    dead = [card for player in view.players for card in player.dead]
    if debt.cause is Cause.WRONG_CALL:
        return dead.count(Character.LAWYER) < view.copies
    if not debt.blockable or view.players[debt.seat].blocks == view.options.block_limit:
        return False
    return view.options.bluff_blocks or dead.count(Character.BUSINESSMAN) < view.copies
