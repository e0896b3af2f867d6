"""Reading back through a view's log for the clues about one rival."""

from collections import Counter
from collections.abc import Iterator

from webapp.games.power.bots import clues
from webapp.games.power.bots.clues import Clue
from webapp.games.power.bots.styles import Question
from webapp.games.power.moves import Action, Character
from webapp.games.power.state import STARTING_DOLLARS, Cards, Event, Happened
from webapp.games.power.view import View
from webapp.games.protocol import Seat

#: How often a player loses a card that a defence in their hand would have saved.
WASTES_A_DEFENCE = 0.03

_ANSWERS = (Happened.ALLOWED, Happened.CALLED_TRUTH, Happened.CALLED_BLUFF)


def clues_about(view: View, rival: Seat) -> list[Clue]:
    reader = _Reader(view, rival)
    sightings = {seen.at: seen for seen in view.sightings}
    found: list[Clue] = []
    for index, event in enumerate(view.log):
        if index in sightings:
            found.append(reader.glimpse(sightings[index].deck, sightings[index].hand))
        if event.seat == rival and event.kind is Happened.REDEALT:
            found.clear()  # Both the cards and their holder are new.
        elif event.seat == rival:
            found.extend(reader.own_deed(event))
        elif event.other == rival:
            found.extend(reader.done_to_them(event))
        reader.follow(event)
    if view.deck:
        found.append(reader.glimpse(view.deck, view.hand))
    return found


class _Reader:
    """Keeps track of how things stood at each event, since a choice is judged by that."""

    def __init__(self, view: View, rival: Seat) -> None:
        self.options = view.options
        self.in_play = Counter(dict.fromkeys(Character, view.copies))
        self.living = len(view.players)
        self.rival = rival
        self.dollars = STARTING_DOLLARS
        self.blocks = 0
        #: The latest action or block, which is what any call is about.
        self.claim: Event | None = None
        self.shown: Character | None = None
        #: What could save the rival from the cards they are about to owe, soonest first.
        self.defences: list[Character] = []

    def follow(self, event: Event) -> None:
        kind = event.kind
        if kind is Happened.ACTED or kind is Happened.CLAIMED_BLOCK:
            self.claim = event
            may_block = event.action and self.blocks != self.options.block_limit
            attacked = event.other == self.rival and may_block
            self.defences = [Character.BUSINESSMAN] if attacked else []
        elif kind is Happened.FLIPPED and event.character:
            self.in_play[event.character] -= 1
        elif kind is Happened.WENT_OUT:
            self.living -= 1

    def glimpse(self, deck: Cards, hand: Cards) -> Clue:
        missing = self.in_play - Counter(deck + hand)
        return clues.Glimpse(tuple(missing.elements()), deck)

    def own_deed(self, event: Event) -> Iterator[Clue]:
        kind, card, action = event.kind, event.character, event.action
        if kind in _ANSWERS and card:
            yield clues.Answered(self._question(card), called=kind is not Happened.ALLOWED)
            if kind is Happened.CALLED_TRUTH:
                self.defences.insert(0, Character.LAWYER)
        elif kind is Happened.ACTED and action:
            yield clues.Chose(action, min(self.dollars, Action.OVERTHROW.cost))
            self.dollars -= action.cost
        elif kind is Happened.EARNED and action:
            self.dollars += action.income
        elif kind is Happened.CLAIMED_BLOCK:
            yield clues.ClaimedBlock()
        elif kind is Happened.SHOWED_LAWYER:
            self.defences.pop(0)
            yield self._showed(Character.LAWYER)
        elif kind is Happened.BLOCKED:
            self.blocks += 1
            if not self.options.bluff_blocks:
                yield self._showed(Character.BUSINESSMAN)
        elif kind is Happened.REPLACED and self.shown:
            yield clues.Replaced(self.shown)
        elif kind is Happened.BROWSED:
            yield clues.Browsed()
        elif kind is Happened.FLIPPED and card:
            if self.defences:
                yield clues.Sign(self.defences.pop(0), if_held=WASTES_A_DEFENCE, if_not=1)
            self.blocks = 0
            yield clues.Flipped(card)

    def done_to_them(self, event: Event) -> Iterator[Clue]:
        if event.kind is Happened.CALLED_TRUTH and event.character:
            yield self._showed(event.character)
        elif event.kind is Happened.CALLED_BLUFF and event.character:
            if event.character is Character.CEO:  # A caught CEO keeps the money.
                self.dollars += Action.CEO.cost
            yield clues.Sign(event.character, if_held=0, if_not=1)

    def _showed(self, card: Character) -> Clue:
        self.shown = card
        return clues.Sign(card, if_held=1, if_not=0)

    def _question(self, card: Character) -> Question:
        involved = self.claim is not None and self.claim.other == self.rival
        return Question.about(card, self.in_play[card], involved, self.living)
