"""What holds in every position of random games, for every player count and option."""

import ast
import sys
from collections import Counter
from functools import cache
from itertools import combinations, pairwise, permutations
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

import webapp.games
from tests.games.deals import NAMES, SETUPS, election, positions, power, random_game
from tests.games.redeal import redeal
from webapp.games.election.cards import Card, Joker, Rank, Trick
from webapp.games.election.state import Happened
from webapp.games.power.moves import Character
from webapp.games.protocol import RuleError
from webapp.games.record import Record

SIZES = sorted({setup[:2] for setup in SETUPS})
SEEDS = (0, pytest.param(1000, marks=pytest.mark.extended))


@cache
def histories(size, seed):
    """A random game of every setup with this game and player count, played once for all tests."""
    setups = [setup for setup in SETUPS if setup[:2] == size]
    return [list(random_game(*setup, seed + index)) for index, setup in enumerate(setups)]


def every_setup(test):
    @pytest.mark.parametrize("seed", SEEDS)
    @pytest.mark.parametrize("size", SIZES, ids="{0[0]}-{0[1]}".format)
    def run(size, seed):
        rng = Random(seed)
        for history in histories(size, seed):
            test(history, rng)

    return run


def election_cards_are_conserved(state):
    played = [contest for result in state.results for contest in result.contests]
    played += [] if state.finished else state.contests
    pack = Counter(dict.fromkeys(Rank, 4))
    if state.votes:
        assert Counter([*(c.rank for c in state.votes), *(c.vote for c in played)]) == pack
    for seat, deck in enumerate(state.money):
        ranks = [card.rank for card in deck if isinstance(card, Card)]
        ranks += [contest.money[seat] for contest in played if contest.money[seat]]
        ranks += [state.drawn] if state.turn == seat and isinstance(state.drawn, Rank) else []
        assert Counter(ranks) == pack
        shown = (Happened.JOKER, Happened.OPENING_JOKER)
        discarded = sum(event.kind in shown and event.seat == seat for event in state.log)
        assert deck.count(Joker()) + discarded == 2
        tricks = [e.trick for e in state.log if e.kind is Happened.TRICK and e.seat == seat]
        tricks += [card for card in deck if isinstance(card, Trick)]
        assert sorted(tricks) == sorted(Trick if state.options.tricks else ())


def power_cards_are_conserved(state):
    copies = {7: 4, 8: 4, 9: 5, 10: 5}.get(len(state.players), 3)
    held = [card for player in state.players for card in (*player.hand, *player.dead)]
    assert Counter([*state.deck, *held]) == dict.fromkeys(Character, copies)
    assert all(len(player.hand) + len(player.dead) <= 2 for player in state.players)
    assert all(player.dollars >= 0 for player in state.players)


CONSERVED = {"election": election_cards_are_conserved, "power": power_cards_are_conserved}


@cache
def every_move(game, seats):
    """Everything that the notation lets a seat say, and one seat too many."""
    if game == "election":
        on_one = ("place", "rally", "scandal", "endorsement", "census")
        words = [f"{act} {slot}" for act in on_one for slot in range(10)]
        pairs = list(combinations(range(10), 2))
        words += [f"{act} {low} {high}" for act in ("swap", "pivot") for low, high in pairs]
    else:
        words = ["collect", "banker", "politician", "call", "allow", "lawyer", "block"]
        words += [f"{act} {seat}" for act in ("ceo", "overthrow") for seat in range(seats + 1)]
        words += [f"flip {card}" for card in Character]
        words += [f"swap {give} {take}" for give, take in permutations(Character, 2)]
    return [f"{seat} {word}" for seat in range(seats + 1) for word in (*words, "keep")]


def at_tricks(history):
    """The positions in which a trick is being answered, and those that follow them."""
    return [
        each
        for pair in pairwise(history)
        if isinstance(getattr(pair[0].state, "drawn", None), Trick)
        for each in pair
    ]


def accepted(position, move):
    try:
        position.play(move)
    except RuleError:
        return False
    return True


@every_setup
def test_cards_are_conserved(history, rng):
    for position in history:
        CONSERVED[position.game.name](position.state)


@every_setup
def test_until_the_end_either_chance_or_some_seat_can_move(history, rng):
    for position in history:
        chance = position.game.chance(position.state, rng)
        assert [position.finished, bool(position.legal), chance is not None].count(True) == 1
        assert {int(move.split()[0]) for move in position.legal} == set(position.waiting)


@every_setup
def test_every_legal_move_is_accepted_and_every_other_refused(history, rng):
    for position in rng.sample(history, 3) + at_tricks(history)[:2]:
        candidates = every_move(position.game.name, position.seats)
        assert sorted(m for m in candidates if accepted(position, m)) == sorted(position.legal)


@every_setup
def test_a_record_replays_to_the_same_position(history, rng):
    for position in (rng.choice(history), history[-1]):
        record = Record(NAMES[: position.seats], position)
        assert Record.from_json(record.to_json()) == record


@every_setup
def test_redealing_what_a_seat_cannot_see_leaves_its_view_unchanged(history, rng):
    changed = []
    for position in rng.sample(history, 5) + at_tricks(history):
        for seat in {None, rng.randrange(position.seats), *position.waiting[:1]}:
            other = redeal(position, seat, rng)
            assert other.view(seat) == position.view(seat)
            CONSERVED[position.game.name](other.state)
            changed.append(other.state != position.state)
    assert any(changed)


@settings(max_examples=60)
@given(positions())
def test_each_view_offers_exactly_that_seats_legal_moves(position):
    for seat in (None, *range(position.seats)):
        own = [move for move in position.legal if move.startswith(f"{seat} ")]
        assert list(map(str, position.view(seat).legal)) == own


def redeals(position, seat):
    return [redeal(position, seat, Random(seed)).state for seed in range(20)]


SECRET_BALLOT = election(moves=["0 place 0", "1 place 0", "0 place 1"], face_down=True)
SEARCHED = power(moves=["0 collect", "1 politician", "0 allow", "1 keep"])


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize(
    ("position", "secret"),
    [
        pytest.param(SECRET_BALLOT, lambda state: state.votes, id="vote deck"),
        pytest.param(SECRET_BALLOT, lambda state: state.money[0], id="own money deck"),
        pytest.param(SECRET_BALLOT, lambda state: state.drawn, id="drawn card"),
        pytest.param(SECRET_BALLOT, lambda state: state.contests[0].money[1], id="face-down card"),
        pytest.param(SEARCHED, lambda state: state.players[1].hand, id="hand"),
        pytest.param(SEARCHED, lambda state: state.deck, id="deck"),
        pytest.param(SEARCHED, lambda state: state.sightings, id="sighting"),
    ],
)
def test_a_redeal_changes_every_kind_of_secret(position, secret, seat):
    assert len({secret(state) for state in redeals(position, seat)}) > 3


def test_a_redeal_respects_what_a_seat_has_learned():
    assert {state.deck for state in redeals(SEARCHED, 1)} == {SEARCHED.state.deck}
    kept = power(moves=["0 banker", "1 call"], keep_shown=True)
    assert all("banker" in state.players[0].hand for state in redeals(kept, None))
    caught = power(moves=["0 politician", "1 call"])
    assert not any("politician" in state.players[0].hand for state in redeals(caught, None))


def test_the_games_import_only_the_standard_library_numpy_and_each_other():
    imported = set()
    for path in Path(webapp.games.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module or ".")
    outside = {name for name in imported if name.split(".")[0] not in sys.stdlib_module_names}
    assert {".".join(name.split(".")[:2]) for name in outside} == {
        "numpy",
        "numpy.typing",
        "webapp.games",
    }
