"""Why a move in POWER makes sense, in facts that the player could check."""

from enum import StrEnum, auto

from webapp.games.power.bots import certainties
from webapp.games.power.bots.odds import bluff_odds
from webapp.games.power.moves import Act, Action, Character, Flip, Move, Say, Swap, Word
from webapp.games.power.state import Claim
from webapp.games.power.view import View
from webapp.games.protocol import Hint


class Reason(StrEnum):
    SAFE_INCOME = auto()
    SURE_OVERTHROW = auto()
    TRUE_CLAIM = auto()
    BLUFF = auto()
    NONE_LEFT = auto()
    RULED_OUT = auto()
    LAST_CHANCE = auto()
    CAN_BLOCK = auto()
    ODDS = auto()
    DEFENCE = auto()
    NO_CHOICE = auto()
    KEEP_THE_OTHER = auto()
    BETTER_CARD = auto()
    GOOD_HAND = auto()


class Stake(StrEnum):
    """What someone stands to lose."""

    #: Their Lawyer would excuse the call.
    NOTHING = auto()
    A_CARD = auto()
    #: A card, and then they face the overthrow with the other and no Businessman.
    BOTH_CARDS = auto()
    THE_GAME = auto()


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
            shielded = claim.act.target == view.seat and certainties.is_shielded(view)
            return Reason.CAN_BLOCK if shielded else Reason.ODDS, _wager(view, claim)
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
    yours = _if_caught(len(view.hand), card)
    return Reason.BLUFF, {"card": card, "in_play": certainties.in_play(view, card), "yours": yours}


def _why_call(view: View, claim: Claim) -> Why:
    wager = _wager(view, claim)
    if not certainties.unseen(view)[claim.character]:
        return Reason.NONE_LEFT, wager
    if wager["odds"] == 1:
        return Reason.RULED_OUT, wager
    return Reason.LAST_CHANCE if certainties.is_last_chance(view, claim) else Reason.ODDS, wager


def _wager(view: View, claim: Claim) -> dict[str, object]:
    """The odds of a bluff, and what a right call and a wrong one would cost whom."""
    return {
        "card": claim.character,
        "odds": bluff_odds(view, claim),
        "theirs": _if_caught(view.players[claim.seat].live, claim.character),
        "yours": _if_wrong(view, claim),
    }


def _if_caught(live: int, card: Character) -> Stake:
    """A false block loses a card for the bluff, and another to the overthrow."""
    return Stake.THE_GAME if live == 1 or card is Character.BUSINESSMAN else Stake.A_CARD


def _if_wrong(view: View, claim: Claim) -> Stake:
    if Character.LAWYER in view.hand:
        return Stake.NOTHING
    if len(view.hand) == 1:
        return Stake.THE_GAME
    exposed = claim.act.target == view.seat and not certainties.is_shielded(view)
    return Stake.BOTH_CARDS if exposed else Stake.A_CARD
