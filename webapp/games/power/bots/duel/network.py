"""From a seat's facts to a mix of moves, and a chance of winning after each.

The weights are learned by play: `python -m tools.power.train`.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from operator import mul
from pathlib import Path

from webapp.games.power.bots import certainties
from webapp.games.power.bots.duel.facts import CHOICES, IMPOSSIBLE, facts
from webapp.games.power.bots.judgement import Judgement
from webapp.games.power.moves import Act, Action, Character, Move, Say, Word
from webapp.games.power.state import Claim, Options
from webapp.games.power.view import View

#: Two networks of one shape. Each gives a liking for each of `CHOICES`, then what each adds to the
#: chance of winning, and last that chance. The player is asked for the first, the judge the rest.
PLAYER, JUDGE = (Path(__file__).with_name(f"{name}.json") for name in ("player", "judge"))
#: Weights are stored as whole numbers of this.
UNIT = 0.001
#: Three overthrows. Made to attack with less, it loses to a rival who saves up for two.
PLENTY = 3 * Action.OVERTHROW.cost

#: A row of weights for each input, and then a row of biases.
Layer = Sequence[Sequence[int]]


def applies(view: View) -> bool:
    return len(view.players) == 2 and replace(view.options, first=Options().first) == Options()


def judge(view: View) -> Judgement:
    seen = facts(view)
    likings, (*gains, chance) = run(_read(PLAYER), seen), run(_read(JUDGE), seen)[len(CHOICES) :]
    return Judgement.of(
        {move: likings[place(move)] for move in sensible(view, bool(seen[IMPOSSIBLE]))},
        {move: chance + gains[place(move)] for move in view.legal},
    )


def sensible(view: View, impossible: bool) -> Sequence[Move]:
    """Where the right move is plain, the network is not left to find it."""
    me, (rival,) = certainties.mover(view), certainties.rivals(view)
    ceo, overthrow = (Act(me, action, rival) for action in (Action.CEO, Action.OVERTHROW))
    urgent: list[Move] = [Say(me, Word.LAWYER), Say(me, Word.BLOCK)]
    if isinstance(view.step, Claim) and (impossible or certainties.is_last_chance(view, view.step)):
        urgent = [Say(me, Word.CALL)]
    elif ceo in view.legal and view.players[me].dollars >= PLENTY:
        urgent = [ceo, overthrow]
    elif ceo in view.legal and Character.CEO in view.hand and view.players[rival].live == 1:
        urgent = [ceo]
    return [move for move in view.legal if move in urgent] or view.legal


def place(move: Move) -> int:
    return CHOICES.index(move.action if isinstance(move, Act) else str(move).partition(" ")[2])


def run(layers: Sequence[Layer], inputs: Sequence[float]) -> list[float]:
    numbers = _through(layers[0], inputs)
    for layer in layers[1:]:
        numbers = _through(layer, [max(number, 0) for number in numbers])
    return numbers


@cache
def _read(path: Path) -> Sequence[Layer]:
    layers: Sequence[Layer] = json.loads(path.read_bytes())
    return layers


def _through(layer: Layer, inputs: Sequence[float]) -> list[float]:
    # Most inputs are zero.
    used = [(each * UNIT, row) for each, row in zip((*inputs, 1), layer, strict=True) if each]
    sizes, rows = zip(*used, strict=True)
    return [sum(map(mul, sizes, column)) for column in zip(*rows, strict=True)]
