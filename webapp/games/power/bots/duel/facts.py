"""A duel as one seat has seen it, as the list of numbers that the network reads."""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from itertools import permutations, product

from webapp.games.power.bots import certainties
from webapp.games.power.moves import Action, Character
from webapp.games.power.state import (
    NEW_CARDS,
    STARTING_DOLLARS,
    Cards,
    Cause,
    Claim,
    Debt,
    Event,
    Happened,
    Turn,
)
from webapp.games.power.view import View
from webapp.games.protocol import Seat

#: The actions that can be called.
CLAIMS = (Action.BANKER, Action.POLITICIAN, Action.CEO)
#: Every move, without its seat or target.
CHOICES = (
    *Action,
    *("call", "allow", "keep", "lawyer", "block"),
    *(f"flip {card}" for card in Character),
    *(f"swap {give} {take}" for give, take in permutations(Character, 2)),
)
#: What is counted of each player, over the game and since their last new card.
DEEDS = (
    *Action,
    *(f"{verb} {claim}" for verb, claim in product(("allowed", "proved", "bluffed"), CLAIMS)),
    *("spared", "called_truth", "called_bluff", "showed_lawyer", "blocked", "flipped"),
    *("replaced", "browsed", "was_seen"),
)
#: A purse is known by which of these it exceeds: exactly while it is small, and then roughly.
SUMS = (*range(12), 13, 15, 17, 19, 21, 23)
#: More than this many are counted as this many.
MOST_DEEDS = 3


class Asked(IntEnum):
    TURN = 0
    #: Each of these two is the first of three, in the order of `CLAIMS`.
    CLAIM = 1
    WRONG_CALL = 4
    CAUGHT = 7
    OVERTHROWN = 8
    BROWSE = 9


#: The place of the fact that the open claim cannot be true.
IMPOSSIBLE = 23


def facts(view: View) -> list[float]:
    me, (rival,) = certainties.mover(view), certainties.rivals(view)
    past = _Past(view, rival)
    numbers: list[float] = [view.hand.count(card) for card in Character]
    asked = _asked(view)
    numbers += [asked == each for each in range(Asked.BROWSE + 1)]
    numbers += [*(past.known[card] for card in Character), past.stale]
    if isinstance(view.step, Claim):
        card = view.step.character
        unseen, sure = certainties.unseen(view)[card], not past.stale
        all_known = sure and past.known.total() == view.players[rival].live
        proved = sure and past.known[card] > 0
        numbers += [view.copies - unseen, proved, not unseen or (all_known and not proved)]
    else:
        numbers += [0, 0, 0]
    for seat in (me, rival):
        player = view.players[seat]
        numbers += [card in player.dead for card in Character]
        numbers += [player.dollars > dollars for dollars in SUMS]
        numbers += [not certainties.may_block(view, seat)]
        numbers += [past.last_action.get(seat) is action for action in Action]
        for deeds in (past.ever[seat], past.lately[seat]):
            numbers += [min(deeds[deed], MOST_DEEDS) / 2 for deed in DEEDS]
    return numbers


def _asked(view: View) -> int:
    match view.step:
        case Turn():
            return Asked.TURN
        case Claim(act=act):
            return Asked.CLAIM + CLAIMS.index(act.action)
        case Debt(cause=Cause.WRONG_CALL):
            return Asked.WRONG_CALL + CLAIMS.index(view.last_action[0].action)
        case Debt(cause=cause):
            return Asked.CAUGHT if cause is Cause.CAUGHT else Asked.OVERTHROWN
    return Asked.BROWSE


class _Past:
    """The log, summed up."""

    def __init__(self, view: View, rival: Seat) -> None:
        self.ever: list[Counter[str]] = [Counter(), Counter()]
        self.lately: list[Counter[str]] = [Counter(), Counter()]
        self.last_action: dict[Seat, Action] = {}
        #: The rival's cards at the viewer's last look, less those shown or lost since.
        self.known: Counter[Character] = Counter()
        #: The rival has had the chance to swap one of them.
        self.stale = False
        self._rival = rival
        self._dollars = [STARTING_DOLLARS] * 2
        self._in_play = Counter(dict.fromkeys(Character, view.copies))

        looks = {seen.at: seen.deck + seen.hand for seen in view.sightings}
        for index, event in enumerate(view.log):
            if index in looks:
                self._look(looks[index])
            self._count(event)
            self._follow_cards(event)
            self._follow_dollars(event)
        if view.deck:
            self._look(view.deck + view.hand)

    def _look(self, seen: Cards) -> None:
        self.known, self.stale = self._in_play - Counter(seen), False

    def _count(self, event: Event) -> None:
        if event.kind in NEW_CARDS:
            self.lately[event.seat].clear()
        if event.kind is Happened.REDEALT:
            self.ever[event.seat].clear()
            self.last_action.pop(event.seat, None)
        for seat, deed in self._deeds(event):
            self.ever[seat][deed] += 1
            self.lately[seat][deed] += 1

    def _deeds(self, event: Event) -> Iterator[tuple[int, str]]:
        seat, other = event.seat, 1 - event.seat
        yield seat, event.kind
        match event.kind:
            case Happened.ACTED if event.action:
                self.last_action[seat] = event.action
                yield seat, event.action
                if not event.action.targeted and self._dollars[seat] >= Action.CEO.cost:
                    yield seat, "spared"
            case Happened.ALLOWED:
                yield seat, f"allowed {event.character}"
            case Happened.CALLED_TRUTH:
                yield other, f"proved {event.character}"
            case Happened.CALLED_BLUFF:
                yield other, f"bluffed {event.character}"
            case Happened.BROWSED:
                yield other, "was_seen"

    def _follow_cards(self, event: Event) -> None:
        kind, card = event.kind, event.character
        if kind is Happened.FLIPPED and card:
            self._in_play[card] -= 1
        if (event.other if kind is Happened.CALLED_TRUTH else event.seat) != self._rival:
            return
        if kind in _PARTINGS and card:
            self.known -= Counter([card])
        elif kind is Happened.BROWSED:
            self.stale = True
        elif kind is Happened.REDEALT:
            self.known.clear()

    def _follow_dollars(self, event: Event) -> None:
        if event.action:
            earned = event.kind is Happened.EARNED
            self._dollars[event.seat] += event.action.income if earned else -event.action.cost
        elif event.kind is Happened.CALLED_BLUFF and event.character is Character.CEO:
            self._dollars[1 - event.seat] += Action.CEO.cost


_PARTINGS = (Happened.CALLED_TRUTH, Happened.SHOWED_LAWYER, Happened.BLOCKED, Happened.FLIPPED)
