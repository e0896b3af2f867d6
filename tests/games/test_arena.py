"""Playing bots against each other."""

import pytest

from webapp.games import arena as arena_module
from webapp.games.arena import Arena, Entrant, Tally
from webapp.games.position import Position
from webapp.games.registry import GAMES


def played(game, bots, deals, seed=1, **options):
    """`bots` are names of the game's own, or functions."""
    entrants = [Entrant(str(bot), GAMES[game].bots.get(bot, bot)) for bot in bots]
    arena = Arena(Position.opening(GAMES[game], len(bots), options), entrants, seed)
    for _ in range(deals):
        arena.play_deal()
    return arena


def test_each_entrant_plays_each_hand_of_a_deal():
    dealt = [{}, {}, {}]

    def noting(hands):
        def bot(view, rng):
            hands.setdefault(view.seat, view.hand)
            return GAMES["power"].bots["honest"](view, rng)

        return bot

    played("power", [noting(hands) for hands in dealt], deals=1)
    assert sorted(dealt[0]) == [0, 1, 2]
    assert dealt[0] == dealt[1] == dealt[2]


def test_the_luck_of_the_deal_cancels_between_equal_players():
    for entrant in played("election", ["greedy", "greedy"], deals=5, rounds=1).entrants:
        assert entrant.scores == [0.5] * 5
        assert entrant.interval == (0.5, 0.5)


def test_a_score_follows_its_entrant_from_seat_to_seat():
    weak, strong = played("election", ["random", "greedy"], deals=10).entrants
    assert strong.share > 0.8
    assert weak.share + strong.share == pytest.approx(1)


def test_each_seat_is_scored_too():
    def first_seat_wins(view, rng):
        return GAMES["power"].bots["liar"](view, rng) if view.seat == 0 else meek(view)

    def meek(view):
        return next((move for move in view.legal if "allow" in str(move)), view.legal[0])

    arena = played("power", [first_seat_wins, first_seat_wins], deals=3)
    assert [tally.share for tally in arena.seats] == [1, 0]


def test_the_seed_decides_the_games():
    def scores(seed):
        return played("power", ["easy", "random"], deals=15, seed=seed).entrants[0].scores

    assert scores(1) == scores(1) != scores(2)


def test_the_interval_is_over_deals():
    tally = Tally(scores=[0, 1] * 50)
    assert tally.interval == pytest.approx((0.4015, 0.5985), abs=1e-4)


@pytest.mark.parametrize("scores", [[1], [0, 1]])
def test_too_few_deals_rule_nothing_out(scores):
    assert Tally(scores=scores).interval == (0, 1)


def test_a_game_that_never_ends_is_shared(monkeypatch):
    monkeypatch.setattr(arena_module, "MOST_MOVES", 20)

    def collector(view, rng):
        return view.legal[0]

    arena = played("power", [collector, collector], deals=1)
    assert arena.unfinished == 2
    assert [entrant.share for entrant in arena.entrants] == [0.5, 0.5]
