"""Who can sit at the array games: a network, or a script like those of the baselines."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Self

import numpy as np

from tools.power.duels import BUSINESSMAN, CARDS, CHOICE, LAWYER, Array, Seen
from webapp.games.power.bots.duel.facts import CHOICES, CLAIMS, Asked
from webapp.games.power.bots.duel.network import UNIT
from webapp.games.power.bots.judgement import RAREST
from webapp.games.power.bots.script import LEAST_USEFUL_FIRST, WORTH_FETCHING
from webapp.games.power.moves import Action, Character

#: For each game, the chance of each of `CHOICES`.
Player = Callable[[Seen], Array]


@dataclass(eq=False)
class Network:
    """Each layer is a row of weights for each input, and then a row of biases."""

    layers: list[Array]

    @classmethod
    def blank(cls, widths: Sequence[int], rng: np.random.Generator) -> Self:
        shapes = pairwise(widths)
        layers = [rng.normal(0, ins**-0.5, (ins + 1, outs)).astype("f") for ins, outs in shapes]
        layers[-1] *= 0.05
        return cls(layers)

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls([np.array(layer, "f") * UNIT for layer in json.loads(path.read_bytes())])

    @classmethod
    def mean(cls, networks: Sequence[Self]) -> Self:
        alike = zip(*(network.layers for network in networks), strict=True)
        return cls([np.mean(layers, 0) for layers in alike])

    def whole_numbers(self) -> list[list[list[int]]]:
        return [(layer / UNIT).round().astype(int).tolist() for layer in self.layers]

    def write(self, path: Path) -> None:
        text = json.dumps(self.whole_numbers(), separators=(",", ":"))
        path.write_text(text.replace("],", "],\n") + "\n")

    def copy(self) -> Self:
        return type(self)([layer.copy() for layer in self.layers])

    def run(self, inputs: Array) -> list[Array]:
        """What goes into each layer, and then what comes out of the last."""
        values = [inputs]
        for layer in self.layers:
            out = values[-1] @ layer[:-1]
            out += layer[-1]
            values.append(out if layer is self.layers[-1] else np.maximum(out, 0, out=out))
        return values

    def __call__(self, seen: Seen) -> Array:
        return mix(self.run(seen.facts)[-1], seen.legal)


def mix(outputs: Array, legal: Array) -> Array:
    likings = np.where(legal, outputs[:, : len(CHOICES)], -np.inf)
    return _shares(np.exp(likings - likings.max(1, keepdims=True)))


def _shares(weights: Array) -> Array:
    return weights / weights.sum(1, keepdims=True)


def shipped(network: Network) -> Player:
    """As the hard bot plays: sensibly, and never a move far less likely than its favourite."""
    return lambda seen: _pruned(network(seen._replace(legal=seen.sensible)), RAREST)


def decisive(network: Network) -> Player:
    return lambda seen: _pruned(network(seen), 1)


def _pruned(shares: Array, rarest: float) -> Array:
    return _shares(shares * (shares >= rarest * shares.max(1, keepdims=True)))


def at_random(seen: Seen) -> Array:
    return _shares(seen.legal)


def _liking(words: Sequence[str]) -> float:
    """How a script ranks its ways to pay a card, or to leave the deck."""
    match words:
        case ["lawyer" | "block"]:
            return 100
        case ["flip", card]:
            return 10 - LEAST_USEFUL_FIRST.index(card)
        case ["swap", give, take] if take in WORTH_FETCHING:
            old, new = map(LEAST_USEFUL_FIRST.index, (give, take))
            return (new > old) * (10 * new - old)
    return words == ["keep"]


_LIKINGS = np.array([_liking(choice.split()) for choice in CHOICES])


@dataclass(frozen=True)
class Script:
    """The arrays' likeness of `bots.script.Script`. Each field is how often it does that."""

    bluffs: float = 0
    calls: float = 0
    calls_with_lawyer: float = 0
    calls_on_last_chance: float = 0

    def __call__(self, seen: Seen) -> Array:
        holds, legal = seen.hand > 0, seen.legal
        shares = np.eye(len(CHOICES))[(legal * _LIKINGS).argmax(1)]
        shares[seen.asked < Asked.WRONG_CALL] = 0

        def claims(card: Character) -> Array:
            return np.maximum(holds[:, CARDS.index(card)], self.bluffs)

        exposed, left = ~holds[:, BUSINESSMAN], 1.0
        for action, wish in {
            Action.CEO: claims(Character.CEO),
            Action.OVERTHROW: 1,
            Action.BANKER: claims(Character.BANKER),
            Action.POLITICIAN: holds[:, CARDS.index(Character.POLITICIAN)] & exposed,
            Action.COLLECT: 1,
        }.items():
            shares[:, CHOICE[action]] = share = left * wish * legal[:, CHOICE[action]]
            left = left - share
        attacked = seen.asked == Asked.CLAIM + CLAIMS.index(Action.CEO)
        doomed = attacked & exposed & (seen.hand.sum(1) == 1)
        usually = np.where(holds[:, LAWYER], self.calls_with_lawyer, self.calls)
        calls = np.where(doomed, self.calls_on_last_chance, usually)
        shares[:, CHOICE["call"]] = calls * legal[:, CHOICE["call"]]
        shares[:, CHOICE["allow"]] = (1 - calls) * legal[:, CHOICE["allow"]]
        return shares


SCRIPTS: dict[str, Player] = {
    "honest": Script(),
    "liar": Script(bluffs=1),
    "caller": Script(0, 1, 1, 1),
    "random": at_random,
    "easy": Script(0.15, 0.2, 0.2, 1),
    "medium": Script(0.15, 0.08, 0.7, 1),
}
