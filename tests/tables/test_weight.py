"""Restaurant signal is poor, so the fragment that each move sends has to stay small."""

from random import Random

import pytest

from tests.games.deals import NAMES, SETUPS, election, random_game
from tests.tables.in_memory import WATCHER, draw, table_at
from webapp.tables import play

MOST_BYTES = 8000
LONG_NAMES = tuple(f"{name} Featherstonehaugh-Jones"[:24] for name in NAMES)


def fragments(game, seats, names, seed):
    """The size of each kind of phone's fragment through one game, and which screen it was."""
    rng = Random(seed)
    options = rng.choice([setup[2] for setup in SETUPS if setup[:2] == (game, seats)])
    *history, last = (
        each for each in random_game(game, seats, options, seed) if each.waiting or each.finished
    )
    for position in [*rng.sample(history, min(len(history), 25)), last]:
        apart = table_at(position, names[:seats], NAMES[:seats])
        together = table_at(position, names[:seats], ["shared"] * seats)
        mover, other = NAMES[(*position.waiting, 0)[0]], rng.choice(NAMES[:seats])
        for table, phone in (
            (apart, mover),
            (apart, other),
            (apart, WATCHER),
            (together, "shared"),
        ):
            if rng.random() < 0.5 and table.playing and phone != WATCHER:
                table = play.dismiss_interlude(table, phone, 99)
            size = len(draw(table, phone).encode())
            yield size, f"{phone}'s phone, {seats} players, next {position.legal[:1]}"


@pytest.mark.slow
@pytest.mark.parametrize("names", [NAMES, LONG_NAMES], ids=["ordinary", "longest"])
@pytest.mark.parametrize(
    ("game", "counts"), [("election", [2, 2, 3, 3, 4, 4]), ("power", range(2, 11))]
)
def test_a_moves_fragment_is_small(room, game, counts, names):
    with room.app.test_request_context():
        sizes = [max(fragments(game, seats, names, seed)) for seed, seats in enumerate(counts)]
    size, screen = max(sizes)
    assert size <= MOST_BYTES, screen


@pytest.mark.parametrize("trick", ["pivot", "scandal", "endorsement"])
def test_a_tricks_previews_fit_on_a_full_board_of_four(room, trick):
    hers = f"2 A 8 3 K 9 4 Q 5 rally {trick}"
    money = (hers, "8 8 8 9 9 9 7 7 7", "7 6 5 4 3 2 2 2 2", "9 T 3 3 3 3 4 4 4")
    moves = [f"{seat} place {slot}" for slot in range(9) for seat in range(4)]
    options = {"tricks": True, "head_start": [10, 20, 30, 0]}
    position = election("K K K K 9 9 9 9 J J", money, [*moves, "0 rally 0"], **options)
    with room.app.test_request_context():
        fragment = draw(table_at(position, LONG_NAMES[:4], NAMES[:4]), "Ana")
    assert "Use it" in fragment
    assert len(fragment.encode()) <= MOST_BYTES


def test_a_jokers_previews_fit_there_too(room):
    money = ("A 2 3 4 A 2 3 4 A X", "2 A 4 3 2 A 4 3 2", "3 4 A 2 3 4 A 2 3", "4 3 2 A 4 3 2 A 4")
    moves = [f"{seat} place {slot}" for slot in range(9) for seat in range(4)]
    position = election("A 2 3 4 5 6 7 8 9 K", money, moves, head_start=[10, 20, 30, 0])
    with room.app.test_request_context():
        fragment = draw(table_at(position, LONG_NAMES[:4], NAMES[:4]), "Ana")
    assert "No swap" in fragment
    assert len(fragment.encode()) <= MOST_BYTES
