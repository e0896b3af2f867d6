"""Bots change tack when a game is going nowhere."""

from itertools import product
from random import Random

import pytest

from tests.games.deals import power, random_game
from webapp.games.position import Position
from webapp.games.power.bots import BOTS, certainties, stalemate
from webapp.games.power.game import POWER
from webapp.games.protocol import Level

AS_FIRST_WRITTEN = {"block_limit": None, "keep_shown": True}
OPTIONS = [
    {"block_limit": limit, "keep_shown": keep, "bluff_blocks": bluff}
    for limit, keep, bluff in product((3, 1, None), (False, True), (False, True))
]
# Each is left with a Businessman alone, and has blocked twice.
DEADLOCK = ["0 ceo 1", "1 call", "0 flip lawyer", "1 ceo 0", "0 call", "1 flip lawyer"]
DEADLOCK += ["0 collect", "1 collect"] * 6 + [
    "0 overthrow 1",
    "1 block",
    "1 overthrow 0",
    "0 block",
] * 2


def deadlock(*more):
    return power(["businessman lawyer"] * 2, [*DEADLOCK, *more], **AS_FIRST_WRITTEN)


def ends(position, levels, seed, within):
    rng, last = Random(seed), len(position.moves) + within
    while not (position := position.settle(rng)).finished and len(position.moves) < last:
        seat = rng.choice(position.waiting)
        position = position.play(str(BOTS[levels[seat % len(levels)]](position.view(seat), rng)))
    return position.finished


def choices(level, position):
    view = position.view(position.waiting[0])
    return {str(BOTS[level](view, Random(seed))) for seed in range(30)}


@pytest.mark.parametrize("levels", list(product(Level, repeat=2)))
def test_two_businessmen_do_not_face_each_other_for_ever(levels):
    assert all(ends(deadlock(), levels, seed, within=100) for seed in range(4))


@pytest.mark.slow
@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_a_table_of_any_size_ends(level, options):
    for seats in POWER.seats:
        assert ends(Position.opening(POWER, seats, options), [level], seats, within=1500)


@pytest.mark.parametrize("seats", [2, 3, 5])
@pytest.mark.parametrize("bluff_blocks", [False, True])
def test_hard_bots_end_a_game_as_first_written(seats, bluff_blocks):
    opening = Position.opening(POWER, seats, AS_FIRST_WRITTEN | {"bluff_blocks": bluff_blocks})
    assert ends(opening, [Level.HARD], seats, within=1000)


@pytest.mark.parametrize("level", Level)
def test_with_no_character_left_to_claim_someone_gives_way(level):
    """Six players, and every Banker, CEO and Politician dead."""
    lost = ["banker"] * 3 + ["ceo"] * 3 + ["politician"] * 3 + ["lawyer"]
    hands = [f"businessman {lost[0]}", f"businessman {lost[1]}"]
    hands += [f"{one} {two}" for one, two in zip(lost[2::2], lost[3::2], strict=True)]
    position = power(hands, **AS_FIRST_WRITTEN)
    while sum(len(player.dead) for player in position.state.players) < len(lost):
        [seat] = position.waiting
        hand = position.state.players[seat].hand
        if hand == ("businessman",):
            position = position.play(f"{seat} collect")
            continue
        bluff = next(card for card in ("banker", "politician", "ceo") if card not in hand)
        spare = next(card for card in hand if card != "businessman")
        claim = f"{seat} {bluff}" + (" 0" if bluff == "ceo" else "")
        position = position.play_all([claim, f"{int(not seat)} call", f"{seat} flip {spare}"])
    assert [player.hand for player in position.state.players if player.hand] == [
        ("businessman",)
    ] * 2
    assert ends(position, [level], 0, within=200)


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_in_a_stalemate_a_claim_that_cannot_be_true_is_called(level):
    assert choices(level, deadlock("0 banker")) == {"1 call"}


@pytest.mark.parametrize("level", Level)
def test_no_overthrow_is_wasted_on_a_wall_while_someone_else_can_be_reached(level):
    hands = ("ceo ceo", "businessman banker", "lawyer lawyer")
    attack = ["0 ceo 1", "1 allow", "2 allow", "1 block", "1 collect", "2 collect"]
    saving = ["0 collect", "1 collect", "2 collect"] * 2
    position = power(hands, (attack + saving) * 2 + saving * 2, **AS_FIRST_WRITTEN)
    assert "0 ceo 2" in choices(level, position)
    assert "0 ceo 1" not in choices(level, position)


def test_a_lost_card_or_a_limited_block_is_progress():
    saving = ["0 collect", "1 collect"] * 3
    blocked = [*saving, "0 overthrow 1", "1 block"]
    hands = ("ceo ceo", "businessman banker")

    def idle(moves, **options):
        return stalemate.idle_rounds(power(hands, moves, keep_shown=True, **options).view(0))

    assert idle(saving) == 3
    assert idle(blocked) == 0
    assert idle(blocked, block_limit=None) == 4
    assert idle([*saving, "0 overthrow 1", "1 flip banker"], block_limit=None) == 0


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_a_card_that_is_known_is_really_held(options):
    for position in random_game("power", 4, options, 3):
        for seat in position.waiting:
            known = certainties.known_cards(position.view(None), seat)
            assert known <= set(position.state.players[seat].hand)
