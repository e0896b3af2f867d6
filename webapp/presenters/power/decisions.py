"""The four things that a POWER player can be asked, with the controls that answer them."""

from enum import StrEnum, auto

from webapp.games.power.moves import Act, Action, Character, Flip, Say, Word
from webapp.games.power.state import Claim, Debt
from webapp.games.power.view import View
from webapp.games.protocol import Seat
from webapp.presenters import parts
from webapp.presenters.parts import Control, Forms, Model, Name
from webapp.tables.board import Board

_ON_THE_BOARD = (Action.COLLECT, Action.OVERTHROW, Action.BANKER, Action.CEO, Action.POLITICIAN)


class Target(Model, frozen=True):
    name: str
    control: Control


class Offer(Model, frozen=True):
    """An action. It looks the same whether or not the player holds its character."""

    action: Action
    #: None for an action that needs a target.
    control: Control | None
    dollars_short: int = 0
    targets: tuple[Target, ...] = ()


class Acting(Model, frozen=True):
    name: str
    offers: tuple[Offer, ...]


class Risk(StrEnum):
    OUT = auto()
    BOTH = auto()


class Caller(Model, frozen=True):
    name: str
    control: Control
    risk: Risk | None


class Calling(Model, frozen=True):
    """One public question for all of this phone's seats."""

    callers: tuple[Caller, ...]
    allow: Control
    #: One person is reading, so they can be asked as "you".
    alone: bool
    company: bool
    #: Empty unless someone on another phone has yet to answer.
    awaited: tuple[Name, ...]


class Pick(Model, frozen=True):
    character: Character
    control: Control
    count: int = 1


class Defence(Model, frozen=True):
    word: Word
    control: Control


class Paying(Model, frozen=True):
    name: str
    cards: tuple[Pick, ...]
    defences: tuple[Defence, ...]
    blocks_are_claims: bool
    out_of_blocks: bool


class Browsing(Model, frozen=True):
    name: str
    hand: tuple[Pick, ...]
    deck: tuple[Pick, ...]
    keep: Control
    swap: Control


def acting(board: Board, forms: Forms, seat: Seat) -> Acting:
    view: View = board.view
    dollars, rivals = view.players[seat].dollars, [each for each in view.living if each != seat]

    def offer(action: Action) -> Offer:
        if not action.targeted:
            return Offer(action, forms.move(str(Act(seat, action))))
        if dollars < action.cost:
            return Offer(action, None, action.cost - dollars)
        targets = (Target(board.names[at], forms.move(str(Act(seat, action, at)))) for at in rivals)
        return Offer(action, None, targets=tuple(targets))

    return Acting(board.names[seat], tuple(map(offer, _ON_THE_BOARD)))


def calling(board: Board, forms: Forms, claim: Claim) -> Calling:
    view: View = board.view
    target = None if claim.is_block else claim.act.target

    def caller(seat: Seat) -> Caller:
        risk = Risk.OUT if view.players[seat].live == 1 else Risk.BOTH if seat == target else None
        return Caller(board.names[seat], forms.move(str(Say(seat, Word.CALL))), risk)

    return Calling(
        callers=tuple(map(caller, board.acting)),
        allow=forms.move(",".join([str(Say(seat, Word.ALLOW)) for seat in board.acting])),
        alone=len(board.acting) == 1 and (len(board.held) == 1 or board.uncovered),
        company=board.company,
        awaited=() if board.waiting == board.acting else parts.awaited(board),
    )


def paying(board: Board, forms: Forms, debt: Debt) -> Paying:
    view: View = board.view
    seat, words = debt.seat, [move for move in view.legal if isinstance(move, Say)]
    at_the_limit = view.players[seat].blocks == view.options.block_limit
    return Paying(
        name=board.names[seat],
        cards=tuple(Pick(card, forms.move(str(Flip(seat, card)))) for card in view.hand),
        defences=tuple(Defence(move.word, forms.move(str(move))) for move in words),
        blocks_are_claims=view.options.bluff_blocks,
        out_of_blocks=bool(debt.blockable) and at_the_limit,
    )


def browsing(board: Board, forms: Forms, seat: Seat) -> Browsing:
    view: View = board.view
    taken = forms.wanted.rpartition(" ")[2]
    return Browsing(
        name=board.names[seat],
        hand=tuple(Pick(card, Control("word-give", card)) for card in view.hand),
        deck=tuple(
            Pick(card, Control("word-take", card, card == taken), view.deck.count(card))
            for card in Character
        ),
        keep=forms.move(str(Say(seat, Word.KEEP))),
        swap=forms.move(f"{seat} swap"),
    )
