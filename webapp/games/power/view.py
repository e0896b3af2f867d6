"""What one seat, or the whole room, has seen of a game of POWER."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import islice
from typing import NamedTuple

from webapp.games.power import rules
from webapp.games.power.moves import Character, Move
from webapp.games.power.state import (
    HAND_SIZE,
    NEW_HOLDER,
    Browse,
    Cards,
    Event,
    Happened,
    Options,
    Sighting,
    State,
    Step,
    copies,
)
from webapp.games.protocol import Seat

_ROUTINE = (Happened.ALLOWED, Happened.REPLACED, Happened.FORGOT)
# At the head of a later story, these would seem to be about the present.
_MISLEADING_LATER = (Happened.DEALT, Happened.STOOD)


class Surprise(StrEnum):
    #: The game's first shown card was replaced in the turn just played.
    REPLACEMENT = auto()
    LAST_BLOCK = auto()


class SeenPlayer(NamedTuple):
    dollars: int
    live: int
    dead: tuple[Character, ...]
    blocks: int


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    options: Options
    players: tuple[SeenPlayer, ...]
    deck_size: int
    #: How many of each character exist.
    copies: int
    turn: Seat
    #: What is left of this turn, next step first.
    steps: tuple[Step, ...]
    #: Left out of the hash, so that a view is a quick key for a cache.
    log: tuple[Event, ...] = field(hash=False)

    hand: Cards
    #: The deck, only while the viewer is looking through it.
    deck: Cards
    #: What the viewer saw on earlier looks, since the seat last changed hands.
    sightings: tuple[Sighting, ...]
    legal: tuple[Move, ...]

    @property
    def step(self) -> Step | None:
        return self.steps[0] if self.steps else None

    @property
    def asking(self) -> str | None:
        """The kind of decision that is open: turn, claim, debt or browse."""
        return type(self.step).__name__.lower() if self.step else None

    @property
    def living(self) -> tuple[Seat, ...]:
        return tuple(Seat(seat) for seat, player in enumerate(self.players) if player.live)

    def recent(self, most: int) -> tuple[Event, ...]:
        """The last few events that change the story, oldest first."""
        told = (event for event in reversed(self.log) if event.kind not in _ROUTINE)
        events = tuple(islice(told, most))[::-1]
        return events[1:] if len(events) > 1 and events[0].kind in _MISLEADING_LATER else events

    @property
    def last_action(self) -> tuple[Event, ...]:
        """The latest action, and all that has come of it."""
        for index in reversed(range(len(self.log))):
            if self.log[index].kind is Happened.ACTED:
                return self.log[index:]
        return ()

    @property
    def surprise(self) -> Surprise | None:
        """A rule that has just applied, and that a newcomer would not expect."""
        latest = self.last_action
        if _any_replaced(latest) and not _any_replaced(self.log[: -len(latest)]):
            return Surprise.REPLACEMENT
        for event in self.recent(1):
            blocks = self.players[event.seat].blocks
            if event.kind is Happened.BLOCKED and blocks == self.options.block_limit:
                return Surprise.LAST_BLOCK
        return None


def _any_replaced(events: Iterable[Event]) -> bool:
    return any(event.kind is Happened.REPLACED for event in events)


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        options=state.options,
        players=tuple(
            SeenPlayer(player.dollars, HAND_SIZE - len(player.dead), player.dead, player.blocks)
            for player in state.players
        ),
        deck_size=len(state.deck),
        copies=copies(len(state.players)),
        turn=state.turn,
        steps=state.steps,
        log=state.log,
        hand=() if seat is None else state.players[seat].hand,
        deck=state.deck if seat is not None and state.step == Browse(seat) else (),
        sightings=_sightings(state, seat),
        legal=() if seat is None else tuple(rules.choices(state, seat)),
    )


def _sightings(state: State, seat: Seat | None) -> tuple[Sighting, ...]:
    own = [seen for seen in state.sightings if seen.seat == seat]
    if not own:
        return ()
    events = enumerate(state.log, state.set_aside)
    since = max((at for at, e in events if e.seat == seat and e.kind in NEW_HOLDER), default=0)
    return tuple(seen for seen in own if seen.at > since)
