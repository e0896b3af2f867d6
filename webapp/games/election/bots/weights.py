"""How much each part of the prospects counts. `python -m tools.coach.fit` works these out."""

from typing import NamedTuple

from webapp.games.election.bots.prospects import Assets, Doubts
from webapp.games.election.view import View


class Weights(NamedTuple):
    votes: Assets
    variance: Doubts

    def stretched(self, by: float) -> "Weights":
        return Weights(self.votes, Doubts(*(by * each for each in self.variance)))


class Kind(NamedTuple):
    """Games that are alike enough to share their weights."""

    secret: bool
    several_rivals: bool


def kind_of(view: View) -> Kind | str:
    kind = Kind(view.options.face_down, len(view.order) > 2)
    return kind if any(kind) or view.options.tricks else CLASSIC


def setup_of(view: View) -> tuple[int, bool, bool]:
    return len(view.order), view.options.face_down, view.options.tricks


def weights_for(view: View) -> Weights:
    return WEIGHTS[kind_of(view)].stretched(STRETCH[setup_of(view)])


#: Two players, face up, with no tricks: the most played game has weights of its own.
CLASSIC = "classic"


WEIGHTS: dict[Kind | str, Weights] = {
    CLASSIC: Weights(
        Assets(1.042, 0.0, 0.0, 0.0, 7.813, 0.0, 1.758, -0.503, -0.227),
        Doubts(0.764, 9.875, 261.534, 0.0, 0.0, 0.0, 12.377),
    ),
    Kind(secret=False, several_rivals=False): Weights(
        Assets(0.435, 0.617, 0.12, 0.073, 8.431, 6.797, 2.149, -1.516, -0.09),
        Doubts(0.807, 27.148, 152.573, 31.593, 0.0, 66.804, 47.724),
    ),
    Kind(secret=True, several_rivals=False): Weights(
        Assets(0.653, 0.094, 0.03, 0.012, 5.304, 2.129, 1.249, -0.017, -0.096),
        Doubts(1.532, 39.967, 218.999, 22.907, 7.771, 30.884, 45.345),
    ),
    Kind(secret=False, several_rivals=True): Weights(
        Assets(0.907, 0.08, 0.009, 0.022, 2.94, 3.594, 0.929, -1.083, -0.216),
        Doubts(0.842, 16.42, 83.202, 14.601, 0.0, 14.13, 19.559),
    ),
    Kind(secret=True, several_rivals=True): Weights(
        Assets(0.662, 0.143, 0.034, 0.008, 1.775, 2.825, 1.048, -0.413, -0.079),
        Doubts(1.089, 48.086, 53.301, 29.782, 0.0, 8.495, 6.623),
    ),
}

#: By players, secret ballot and tricks. The totals are not quite normal, above all where a leader
#: is played against, so each variance is stretched to give the chances that fit the wins best.
STRETCH: dict[tuple[int, bool, bool], float] = {
    (2, False, False): 0.87,
    (2, False, True): 1.15,
    (2, True, False): 0.87,
    (2, True, True): 0.87,
    (3, False, False): 1.3,
    (3, False, True): 1.3,
    (3, True, False): 1.15,
    (3, True, True): 1.15,
    (4, False, False): 1.15,
    (4, False, True): 1.5,
    (4, True, False): 0.75,
    (4, True, True): 1.15,
}
