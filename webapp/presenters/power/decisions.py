"""The four things that a POWER player can be asked, with the controls that answer them."""

from enum import StrEnum, auto

from webapp.games.power.moves import Act, Action, Character, Flip, Say, Word
from webapp.games.power.state import Claim, Debt
from webapp.games.power.view import View
from webapp.games.protocol import Seat
from webapp.presenters import parts
from webapp.presenters.parts import Control, Forms, Model, Name
from webapp.tables.views.board import Board

_ON_THE_BOARD = (Action.COLLECT, Action.OVERTHROW, Action.BANKER, Action.CEO, Action.POLITICIAN)
_STANDS_WHEN_ASKED = 3  # Seconds.


class Target(Model, frozen=True):
    name: str
    control: Control


class Offer(Model, frozen=True):
    """An action. Without a hand in view, it looks the same whatever the player holds."""

    action: Action
    #: None for an action that needs a target.
    control: Control | None
    dollars_short: int = 0
    targets: tuple[Target, ...] = ()
    bluff: bool = False


class Acting(Model, frozen=True):
    name: str
    offers: tuple[Offer, ...]
    #: Who could call a claim, if there is only one.
    rival: str | None


class Risk(StrEnum):
    OUT = auto()
    BOTH = auto()


class Caller(Model, frozen=True):
    name: str
    control: Control
    risk: Risk | None


class Stands(Model, frozen=True):
    """The phone can let this claim stand for its player, after showing it for so long."""

    seconds: int
    #: Otherwise it waits to be asked to, since nobody is being timed.
    unasked: bool


class Calling(Model, frozen=True):
    """One public question for all of this phone's seats."""

    callers: tuple[Caller, ...]
    allow: Control
    #: One person is reading, so they can be asked as "you".
    alone: bool
    company: bool
    #: Empty unless someone on another phone has yet to answer.
    awaited: tuple[Name, ...]
    stands: Stands | None


class Pick(Model, frozen=True):
    character: Character
    control: Control
    count: int = 1


class Defence(Model, frozen=True):
    word: Word
    control: Control


class BlockClaim(Model, frozen=True):
    """It is chosen and confirmed whether true or not, or a rival could count the taps."""

    control: Control
    bluff: bool
    risk: Risk | None


class Paying(Model, frozen=True):
    name: str
    cards: tuple[Pick, ...]
    defences: tuple[Defence, ...]
    block_claim: BlockClaim | None
    out_of_blocks: bool
    #: There is nothing to choose between, so the one card comes ready chosen.
    only_card: bool
    #: A defence brings a new card, which this seat is shown before the phone is passed on.
    draws: Seat | None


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
        bluff = bool(view.hand and action.claims) and action.claims not in view.hand
        if not action.targeted:
            return Offer(action, forms.move(str(Act(seat, action))), bluff=bluff)
        if dollars < action.cost:
            return Offer(action, None, action.cost - dollars)
        targets = (Target(board.names[at], forms.move(str(Act(seat, action, at)))) for at in rivals)
        return Offer(action, None, targets=tuple(targets), bluff=bluff)

    rival = board.names[rivals[0]] if len(rivals) == 1 else None
    return Acting(board.names[seat], tuple(map(offer, _ON_THE_BOARD)), rival)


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
        stands=_stands(board),
    )


def _stands(board: Board) -> Stands | None:
    """It depends on nothing in anyone's hand."""
    if board.aimed_at or not _can_be_a_bystander(board):
        return None
    return Stands(board.stands_after or _STANDS_WHEN_ASKED, unasked=bool(board.stands_after))


def may_let_claims_stand(board: Board) -> bool:
    """By asking to, where that does not happen by itself."""
    return not board.stands_after and _can_be_a_bystander(board)


def _can_be_a_bystander(board: Board) -> bool:
    """On a phone of one's own, with more than one rival left."""
    view: View = board.view
    own_phone = view.seat is not None and len(board.held) == 1 and not board.uncovered
    return own_phone and view.seat in view.living and len(view.living) > 2


def paying(board: Board, forms: Forms, debt: Debt) -> Paying:
    view: View = board.view
    seat, words = debt.seat, [move for move in view.legal if isinstance(move, Say)]
    at_the_limit = view.players[seat].blocks == view.options.block_limit
    shows_a_card = not (debt.blockable and view.options.bluff_blocks)
    defences = tuple(Defence(move.word, forms.move(str(move))) for move in words)
    return Paying(
        name=board.names[seat],
        cards=tuple(Pick(card, forms.move(str(Flip(seat, card)))) for card in view.hand),
        defences=defences if shows_a_card else (),
        block_claim=_block_claim(view, defences[0]) if defences and not shows_a_card else None,
        out_of_blocks=bool(debt.blockable) and at_the_limit,
        only_card=len(set(view.hand)) == 1 and not words,
        draws=seat if board.uncovered and shows_a_card and not view.options.keep_shown else None,
    )


def _block_claim(view: View, block: Defence) -> BlockClaim:
    """With one card left, a bluff risks nothing that is not lost already."""
    bluff = Character.BUSINESSMAN not in view.hand
    return BlockClaim(block.control, bluff, Risk.BOTH if bluff and len(view.hand) > 1 else None)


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
