"""The classic game's situations, put to the network."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from webapp.games.election.bots import network
from webapp.games.election.bots.situation import Situation
from webapp.games.election.moves import SLOTS
from webapp.games.protocol import Seat


class Lead(NamedTuple):
    """By how many votes a seat will win this round."""

    votes: float
    variance: float


def leads(situations: Sequence[Situation], seat: Seat) -> list[Lead]:
    """For situations that differ only in their rows, and have a card still to be laid."""
    first = situations[0]
    sides = first.turn, Seat(1 - first.turn)
    rows = [
        (row.vote.votes, *[(row.money[side] or 1) - 1 for side in sides])
        for each in situations
        for row in each.rows
    ]
    worths, mine, theirs = np.array(rows).T.reshape(3, len(situations), -1)
    decks = np.array([first.decks])[:, sides].repeat(len(situations), axis=0)
    jokers = np.array([len(SLOTS) * first.upset_rates(side)[0] for side in sides])
    # Rounded, so that rows which are alike come out level on any machine.
    said = network.leads(worths, mine, theirs, decks, jokers).round(6).tolist()
    return [Lead(lead if seat == first.turn else -lead, spread**2) for lead, spread in said]
