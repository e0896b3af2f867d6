"""What anyone in a seat can work out for certain, with no guessing."""

from collections import Counter
from collections.abc import Sequence

from webapp.games.power.moves import Act, Action, Character
from webapp.games.power.state import NEW_CARDS, Claim, Happened
from webapp.games.power.view import View
from webapp.games.protocol import Seat


def mover(view: View) -> Seat:
    if view.seat is None or not view.legal:
        raise ValueError("A bot needs the view of a seat that may move.")
    return view.seat


def rivals(view: View) -> list[Seat]:
    return [Seat(seat) for seat, each in enumerate(view.players) if each.live and seat != view.seat]


def leader(view: View, among: Sequence[Seat] = ()) -> Seat:
    """The rival with most live cards, then most dollars, then the soonest turn."""
    me = mover(view)
    in_turn = sorted(among or rivals(view), key=lambda seat: (seat - me) % len(view.players))
    return max(in_turn, key=lambda seat: (view.players[seat].live, view.players[seat].dollars))


def in_play(view: View, card: Character) -> int:
    """How many copies are not dead."""
    return view.copies - sum(player.dead.count(card) for player in view.players)


def unseen(view: View) -> Counter[Character]:
    """The cards that are either in the deck or in a rival's hand."""
    return Counter({card: in_play(view, card) - view.hand.count(card) for card in Character})


def known_cards(view: View, seat: Seat) -> set[Character]:
    """The characters that a rival has shown and kept, since their hand last changed."""
    known: set[Character] = set()
    for event in reversed(view.log):
        kind, theirs = event.kind, event.seat == seat
        if theirs and kind in (*NEW_CARDS, Happened.FLIPPED):
            break
        blocked = kind is Happened.BLOCKED and not view.options.bluff_blocks
        defended = theirs and (blocked or kind is Happened.SHOWED_LAWYER)
        proved = kind is Happened.CALLED_TRUTH and event.other == seat
        if event.character and (defended or proved):
            known.add(event.character)
    return known


def caught_before(view: View, seat: Seat) -> bool:
    """Whether whoever now holds this seat has been caught in a bluff."""
    for event in reversed(view.log):
        if event.kind is Happened.REDEALT and event.seat == seat:
            break
        if event.kind is Happened.CALLED_BLUFF and event.other == seat:
            return True
    return False


def has_just_lost_a_card(view: View, seat: Seat) -> bool:
    """Since its last action. One that is still open to calls does not count."""
    log = view.log[: -len(view.last_action)] if isinstance(view.step, Claim) else view.log
    kinds = (each.kind for each in reversed(log) if each.seat == seat)
    latest = next((kind for kind in kinds if kind in (Happened.FLIPPED, Happened.ACTED)), None)
    return latest is Happened.FLIPPED


def can_afford(view: View, action: Action) -> bool:
    return view.players[mover(view)].dollars >= action.cost


def act(view: View, action: Action, target: Seat) -> Act:
    """The action, aimed at `target` if it is the kind that is aimed."""
    return Act(mover(view), action, target if action.targeted else None)


def may_block(view: View, seat: Seat) -> bool:
    return view.players[seat].blocks != view.options.block_limit


def is_shielded(view: View) -> bool:
    return Character.BUSINESSMAN in view.hand and may_block(view, mover(view))


def is_last_chance(view: View, claim: Claim) -> bool:
    """Whether allowing this claim costs the viewer their last card, with no Businessman to show."""
    return claim.act.target == view.seat and len(view.hand) == 1 and not is_shielded(view)
