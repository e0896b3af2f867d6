"""Why a move in POWER makes sense, in facts that the player could check."""

from enum import StrEnum, auto

from webapp.games.power.bots import certainties
from webapp.games.power.moves import Act, Action, Character, Flip, Move, Say, Swap, Word
from webapp.games.power.state import Claim, Happened
from webapp.games.power.view import View
from webapp.games.protocol import Hint


class Reason(StrEnum):
    SAFE_INCOME = auto()
    SURE_OVERTHROW = auto()
    TRUE_CLAIM = auto()
    BLUFF = auto()
    NONE_LEFT = auto()
    LAST_CHANCE = auto()
    LAWYER_COVERS = auto()
    CAUGHT_BEFORE = auto()
    WORTH_A_CALL = auto()
    CAN_BLOCK = auto()
    SAVE_THE_LAWYER = auto()
    CALL_RISKS_A_CARD = auto()
    CALL_RISKS_THE_GAME = auto()
    DEFENCE = auto()
    NO_CHOICE = auto()
    KEEP_THE_OTHER = auto()
    BETTER_CARD = auto()
    GOOD_HAND = auto()


Why = tuple[Reason, dict[str, object]]


def explain(view: View, move: Move) -> Hint[Move]:
    return Hint(move, *_why(view, move))


def _why(view: View, move: Move) -> Why:
    match move, view.step:
        case Act(action=Action.COLLECT), _:
            dollars = view.players[certainties.mover(view)].dollars + Action.COLLECT.income
            return Reason.SAFE_INCOME, {"dollars": dollars}
        case Act(action=action), _:
            return _why_claim(view, action.claims) if action.claims else (Reason.SURE_OVERTHROW, {})
        case Say(word=Word.CALL), Claim() as claim:
            return _why_call(view, claim)
        case Say(word=Word.ALLOW), Claim() as claim:
            return _why_allow(view, claim), {}
        case Say(word=Word.LAWYER), _:
            return Reason.DEFENCE, {"card": Character.LAWYER}
        case Say(word=Word.BLOCK), _ if view.options.bluff_blocks:
            return _why_claim(view, Character.BUSINESSMAN)
        case Say(word=Word.BLOCK), _:
            return Reason.DEFENCE, {"card": Character.BUSINESSMAN}
        case Flip(card=card), _:
            kept = [each for each in view.hand if each is not card]
            return (Reason.KEEP_THE_OTHER, {"card": kept[0]}) if kept else (Reason.NO_CHOICE, {})
        case Swap(take=take), _:
            return Reason.BETTER_CARD, {"card": take}
    return Reason.GOOD_HAND, {}


def _why_claim(view: View, card: Character) -> Why:
    if card in view.hand:
        return Reason.TRUE_CLAIM, {"card": card}
    return Reason.BLUFF, {"card": card, "in_play": certainties.in_play(view, card)}


def _why_call(view: View, claim: Claim) -> Why:
    card = claim.character
    unseen = certainties.unseen(view)[card]
    if not unseen:
        return Reason.NONE_LEFT, {"card": card}
    if certainties.is_last_chance(view, claim):
        return Reason.LAST_CHANCE, {}
    if Character.LAWYER in view.hand:
        return Reason.LAWYER_COVERS, {}
    if any(each.kind is Happened.CALLED_BLUFF and each.other == claim.seat for each in view.log):
        return Reason.CAUGHT_BEFORE, {}
    return Reason.WORTH_A_CALL, {"card": card, "unseen": unseen}


def _why_allow(view: View, claim: Claim) -> Reason:
    me = certainties.mover(view)
    if (
        claim.act.target == me
        and Character.BUSINESSMAN in view.hand
        and certainties.may_block(view, me)
    ):
        return Reason.CAN_BLOCK
    if Character.LAWYER in view.hand:
        return Reason.SAVE_THE_LAWYER
    return Reason.CALL_RISKS_A_CARD if len(view.hand) > 1 else Reason.CALL_RISKS_THE_GAME
