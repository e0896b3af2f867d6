"""The hard bot at a table of two, and the array games from which it learns."""

from collections import Counter

import numpy as np
import pytest

from tests.games.deals import power
from tools.power.duels import CARDS, Duels, pick
from tools.power.players import Network, shipped
from webapp.games.power.bots.duel import network
from webapp.games.power.bots.duel.facts import CHOICES, IMPOSSIBLE, facts


def hands(duels, game):
    return [[str(card) for card in np.repeat(CARDS, counts)] for counts in duels.hand[game]]


def follow(position, choice, hands):
    """Make a move on the real rules, with whichever draw gives these hands."""
    (seat,) = position.waiting
    [move] = [move for move in position.view(seat).legal if network.place(move) == choice]
    position = position.play(str(move))
    if position.waiting or position.finished:
        return position
    drawer = position.state.step.seat
    (drawn,) = Counter(hands[drawer]) - Counter(position.state.players[drawer].hand)
    return position.play(f"* draw {drawn}")


def test_the_array_games_keep_to_the_real_rules_and_show_what_a_seat_sees():
    rng, made = np.random.default_rng(1), set()
    duels = Duels(80, rng)
    real = {
        game: power([*map(" ".join, hands(duels, game))], first=int(duels.turn[game]))
        for game in duels.games
    }
    # Few calls, so that games last.
    weights = np.array([0.2 if choice == "call" else 1 for choice in CHOICES])
    hard = shipped(Network.read(network.PLAYER))
    while real:
        seen = duels.seen()
        shares = hard(seen) / hard(seen).max(1, keepdims=True)
        choices, movers = pick(seen.legal * weights, rng), duels.mover.copy()
        lost = duels.play(choices)
        for game, position in list(real.items()):
            view = position.view(movers[game])
            sensible = network.sensible(view, seen.facts[game, IMPOSSIBLE])
            for moves, marks in ((view.legal, seen.legal), (sensible, seen.sensible)):
                assert set(map(network.place, moves)) == set(np.flatnonzero(marks[game]))
            assert facts(view) == seen.facts[game].tolist()
            if game < 8:
                mix = {network.place(move): each for move, each in network.judge(view).mix.items()}
                theirs = {place: each for place, each in enumerate(shares[game]) if each}
                assert mix == pytest.approx(theirs, abs=1e-3)
            real[game] = position = follow(position, choices[game], hands(duels, game))
            assert position.winners == ((1 - movers[game],) if lost[game] else ())
            made.add(CHOICES[choices[game]])
            if lost[game]:
                del real[game]
        duels.deal(np.flatnonzero(lost))
    assert made >= {choice for choice in CHOICES if not choice.startswith("swap")}


def test_hard_finishes_off_even_a_rival_who_does_nothing():
    idling = ["0 ceo 1", "1 allow", "1 flip banker", *["1 collect", "0 collect"] * 2, "1 collect"]
    judgement = network.judge(power(("ceo ceo", "ceo banker"), idling).view(0))
    assert list(map(str, judgement.mix)) == ["0 ceo 1"]


def test_what_was_seen_of_a_hand_is_forgotten_when_it_is_redealt():
    looked = power(moves=["0 politician", "1 allow", "0 keep"])
    assert facts(looked.play("1 banker").view(0))[IMPOSSIBLE]
    assert not facts(looked.play_all(["* redeal 1 lawyer ceo", "1 banker"]).view(0))[IMPOSSIBLE]
