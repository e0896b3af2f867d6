"""A small neural network that looks at a round of the classic game and says how it will end.

It sees the table from the side of the player who draws next. Each row is described by itself, the
rows are added up, and two more layers give that player's lead in the round and its standard
deviation. `python -m tools.coach.train` teaches it by self-play.
"""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Layers = dict[str, Array]

LAYERS = Path(__file__).with_name("network.npz")
#: The network counts votes in tens, which keeps its numbers near 1.
UNIT = 10


@cache
def trained() -> Layers:
    with np.load(LAYERS) as stored:
        return {name: stored[name].astype(float) for name in stored.files}


def describe(worths: Array, mine: Array, theirs: Array, decks: Array) -> tuple[Array, Array]:
    """Each row's features, and the lead that it would give if all cards fell blindly.

    `mine` and `theirs` are by table and row: 0 for no card, and 1 to 13 for a two to an ace.
    `decks` is by table, side and rank: the chance of drawing it.
    """
    padded = np.concatenate([np.zeros_like(decks[..., :1]), decks], axis=-1)
    above = 1 - padded.cumsum(-1)
    table = np.arange(len(decks))[:, None]
    empty, full = mine + theirs == 0, mine * theirs > 0
    i_answer, they_answer = (mine == 0) & ~empty, (theirs == 0) & ~empty
    i_beat, i_tie = i_answer * above[table, 0, theirs], i_answer * padded[table, 0, theirs]
    beaten, tied = they_answer * above[table, 1, mine], they_answer * padded[table, 1, mine]
    won, lost = full & (mine > theirs), full & (mine < theirs)
    edge = empty * (padded[:, 1] * (2 * above[:, 0] + padded[:, 0] - 1)).sum(-1, keepdims=True)
    kinds = (empty, i_answer, they_answer, won, lost, full & (mine == theirs))
    features = np.stack([*kinds, i_beat, i_tie, beaten, tied, edge], axis=-1)
    blind = edge + (2 * i_beat + i_tie - i_answer) - (2 * beaten + tied - they_answer) + won - lost
    size = worths / UNIT
    return np.concatenate([features, features * size[..., None]], axis=-1), blind * size


def read_rows(layers: Layers, features: Array) -> Array:
    read: Array = np.maximum(features @ layers["rows"], 0)
    return read


def think(layers: Layers, rows: Array, jokers: Array) -> tuple[Array, Array, Array]:
    """From the sum of the rows as read, and the jokers that each side can expect in ten cards.

    The last layer has what good play adds to the blind lead, and the standard deviation.
    """
    first = np.maximum(rows @ layers["first"] + (jokers @ layers["jokers"] + layers["bias1"]), 0)
    second = np.maximum(first @ layers["second"] + layers["bias2"], 0)
    return first, second, second @ layers["last"] + layers["bias3"]


def leads(worths: Array, mine: Array, theirs: Array, decks: Array, jokers: Array) -> Array:
    """By table, in votes: the lead to expect in the round, and its standard deviation."""
    features, blind = describe(worths, mine, theirs, decks)
    *_, said = think(trained(), read_rows(trained(), features).sum(-2), jokers)
    said[:, 0] += blind.sum(-1)
    return UNIT * said
