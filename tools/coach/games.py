"""Whole games among bots, for fitting, measuring and testing the coach."""

from random import Random

from webapp.games.position import Position
from webapp.games.registry import GAMES


def bot_game(seed, seats=2, options=None, game="election", levels=None, meddle=None):
    """`meddle(view, move)` may answer with another move to play instead."""
    rules, luck, whim = GAMES[game], Random(f"{seed} luck"), Random(f"{seed} whim")
    first = {"first": luck.randrange(seats)}
    position = Position.opening(rules, seats, first | (options or {})).settle(luck)
    while not position.finished:
        seat = whim.choice(position.waiting)
        view = position.view(seat)
        move = rules.bots[levels[seat] if levels else "hard"](view, whim)
        position = position.play(str((meddle and meddle(view, move)) or move)).settle(luck)
    return position
