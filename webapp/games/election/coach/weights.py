"""How much each part of the prospects counts. `python -m tests.coach.fit` works these out."""

from typing import NamedTuple

from webapp.games.election.coach.prospects import Assets, Doubts
from webapp.games.election.view import View


class Weights(NamedTuple):
    votes: Assets
    variance: Doubts


class Kind(NamedTuple):
    """Games that are alike enough to share their weights."""

    secret: bool
    several_rivals: bool


def weights_for(view: View) -> Weights:
    kind = Kind(view.options.face_down, len(view.seats) > 2)
    return WEIGHTS[kind if any(kind) or view.options.tricks else CLASSIC]


#: Two players, face up, with no tricks: the most played game has weights of its own.
CLASSIC = "classic"


WEIGHTS: dict[Kind | str, Weights] = {
    CLASSIC: Weights(
        Assets(0.772, 0.195, -0.032, 0.068, 8.451, 0.0, 9.476, 0.0, 1.895, -1.752, -0.065),
        Doubts(1.537, 26.309, 193.025, 0, 25.587, 0),
    ),
    Kind(secret=False, several_rivals=False): Weights(
        Assets(0.504, 0.521, -0.032, 0.075, 6.544, 5.075, 5.947, 5.658, 1.753, -0.97, -0.111),
        Doubts(1.65, 28.81, 286.449, 0, 14.876, 42.995),
    ),
    Kind(secret=False, several_rivals=True): Weights(
        Assets(0.816, 0.202, 0.051, 0.053, 2.902, 3.471, 2.64, 2.323, 0.879, -2.531, -0.157),
        Doubts(1.017, 23.832, 98.643, 7.701, 13.586, 16.161),
    ),
    Kind(secret=True, several_rivals=False): Weights(
        Assets(0.752, -0.16, 0.067, 0.025, 1.644, 1.535, 1.903, 4.645, 1.543, 0.03, -0.082),
        Doubts(1.834, 25.507, 193.195, 67.803, 0, 21.556),
    ),
    Kind(secret=True, several_rivals=True): Weights(
        Assets(0.639, 0.111, 0.087, -0.01, 1.295, 0.65, -0.279, 3.13, 0.622, 0.665, -0.126),
        Doubts(1.43, 59.299, 38.601, 10.224, 0, 8.437),
    ),
}
