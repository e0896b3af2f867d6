"""POWER's computer players and hints."""

from functools import cache
from itertools import product
from random import Random
from statistics import fmean

import pytest

from tests.games.deals import NAMES, SETUPS, power, random_game
from tests.games.redeal import redeal
from webapp.games.arena import Arena, Entrant
from webapp.games.position import Position
from webapp.games.power.bots import BOTS, hint
from webapp.games.power.bots.beliefs import Belief
from webapp.games.power.bots.hints import Reason, Stake, explain
from webapp.games.power.bots.odds import bluff_odds
from webapp.games.power.game import POWER
from webapp.games.power.moves import Act, Character, Word
from webapp.games.power.state import Claim, Debt, Happened
from webapp.games.protocol import Level
from webapp.web.rendering.templating import plain_text_environment

WORDS = plain_text_environment().get_template("power/hint.html").module
LIMITED = [
    (n, options) for game, n, options in SETUPS if game == "power" and options["block_limit"]
]


def choice(name, position, seed=0, seat=None):
    view = position.view(position.waiting[0] if seat is None else seat)
    return str(BOTS[name](view, Random(seed)))


def choices(name, position):
    return [choice(name, position, seed) for seed in range(20)]


def played(names, deals, **options):
    entrants = [Entrant(name, BOTS[name]) for name in names]
    arena = Arena(Position.opening(POWER, len(names), options), entrants, seed=1)
    for _ in range(deals):
        arena.play_deal()
    return arena


@cache
def decisions():
    """A position and a seat that may move in it, from games with all kinds of options."""
    found = []
    for seed, (seats, keep, bluff) in enumerate(product((2, 2, 2, 3, 4, 7), *[(False, True)] * 2)):
        options = {"keep_shown": keep, "bluff_blocks": bluff, "block_limit": (3, 1, None)[seed % 3]}
        game = random_game("power", seats, options, seed)
        found += [(position, position.waiting[-1]) for position in game if position.waiting]
    return found


@pytest.mark.parametrize("name", BOTS)
def test_a_choice_is_legal_and_ignores_what_the_seat_cannot_see(name):
    for seed, (position, seat) in enumerate(decisions()[::9]):
        move = choice(name, position, seed, seat)
        assert move in position.legal and move.startswith(f"{seat} ")
        assert choice(name, redeal(position, seat, Random(seed)), seed, seat) == move


@pytest.mark.extended
def test_the_levels_are_in_order():
    assert played(["hard", "medium"], 20).entrants[0].share > 0.6
    assert played(["medium", "easy", "easy", "easy"], 30).entrants[0].share > 0.3


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "options"), LIMITED)
def test_a_game_of_bots_ends(seats, options):
    names = ["hard", "hard"] if seats == 2 else ["hard", *["medium", "easy"] * 5]
    rng = Random(seats)
    position = Position.opening(POWER, seats, options).settle(rng)
    while not position.finished:
        assert len(position.moves) < 2_000
        seat = position.waiting[0]
        position = position.play(str(BOTS[names[seat]](position.view(seat), rng))).settle(rng)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("card", ["banker", "businessman", "ceo", "politician"])
def test_no_level_claims_a_character_whose_copies_are_all_dead(level, card):
    hands = ("lawyer lawyer", f"{card} {card}", f"{card} lawyer")
    bluff = "banker" if card != "banker" else "politician"
    moves = ["0 collect", f"1 {bluff}", "0 call", f"1 flip {card}", f"2 {bluff}", "0 call"]
    moves += [f"2 flip {card}", "0 collect", f"1 {bluff}", "0 call", f"1 flip {card}", "2 collect"]
    if card == "businessman":
        moves += ["0 overthrow 2"]
    position = power(hands, moves, bluff_blocks=True)
    claim = "block" if card == "businessman" else card
    assert any(claim in move for move in position.legal)
    assert not any(claim in move for move in choices(level, position))


# The baselines


@pytest.mark.parametrize(
    ("name", "hand", "move"),
    [
        ("honest", "ceo banker", "0 ceo 1"),
        ("honest", "banker politician", "0 banker"),
        ("honest", "lawyer politician", "0 politician"),
        ("honest", "businessman politician", "0 collect"),
        ("caller", "lawyer lawyer", "0 collect"),
        ("liar", "lawyer lawyer", "0 ceo 1"),
    ],
)
def test_a_baseline_takes_the_first_action_open_to_it(name, hand, move):
    assert choice(name, power((hand, "banker ceo"))) == move


@pytest.mark.parametrize(
    ("name", "move"), [("honest", "1 allow"), ("liar", "1 allow"), ("caller", "1 call")]
)
def test_of_the_baselines_only_caller_calls(name, move):
    assert choice(name, power(moves=["0 banker"])) == move


def test_a_baseline_aims_at_most_cards_and_then_most_dollars():
    hands = ("ceo ceo", "lawyer lawyer", "banker banker", "politician politician")
    moves = ["1 collect", "2 banker", "0 allow", "1 allow", "3 allow", "3 politician", "2 call"]
    moves += ["* draw lawyer", "2 flip banker", "3 keep"]
    assert choice("honest", power(hands, moves, first=1)) == "0 ceo 1"


def test_a_baseline_fetches_the_businessman_for_its_politician():
    position = power(("lawyer politician", "ceo ceo"), ["0 politician", "1 allow"])
    assert choice("honest", position) == "0 swap politician businessman"


# What hard works out


def test_hard_never_rules_out_the_hand_that_a_rival_holds():
    for position, seat in decisions()[::3]:
        rival = position.state.rivals(seat)[0]
        assert position.state.players[rival].hand in Belief.about(position.view(seat), rival).hands


def test_in_a_duel_a_look_at_the_deck_reveals_the_other_hand():
    moves = ["0 politician", "1 allow", "0 keep", "1 ceo 0"]
    bluffed = power(("banker politician", "banker lawyer"), moves)
    assert Belief.about(bluffed.view(0), 1).hands == {(Character.BANKER, Character.LAWYER): 1}
    assert set(choices("hard", bluffed)) == {"0 call"}
    assert set(choices("hard", power(("banker politician", "ceo lawyer"), moves))) == {"0 allow"}


def test_hard_calls_when_it_can_account_for_every_copy():
    hands = ("banker banker", "banker lawyer", "ceo ceo")
    moves = ["2 ceo 1", "0 allow", "1 allow", "1 flip banker", "0 collect", "1 banker"]
    assert set(choices("hard", power(hands, moves, first=2))) == {"0 call"}


def test_hard_uses_its_lawyer_to_call():
    def calls(hand):
        return choices("hard", power(("ceo banker", hand), ["0 ceo 1"])).count("1 call")

    assert calls("lawyer politician") >= 15
    assert calls("businessman politician") <= 5


def test_hard_bluffs_only_some_of_the_time():
    hands = [f"{one} {two}" for one, two in product(("lawyer", "banker", "businessman"), repeat=2)]
    actions = [
        (move.split()[1], hand)
        for hand in hands
        for move in choices("hard", power((hand, "ceo politician")))
    ]
    bluffs = [action for action, hand in actions if action != "collect" and action not in hand]
    assert 0.1 < len(bluffs) / len(actions) < 0.9


@cache
def hard_decisions_against(rival):
    """Each view and move of the hard bot in duels, once it has seen a few turns."""
    made = []

    def noting(view, rng):
        move = BOTS["hard"](view, rng)
        if sum(event.kind is Happened.ACTED for event in view.log) > 4:
            made.append((view, move))
        return move

    entrants = [Entrant("hard", noting), Entrant(rival, BOTS[rival])]
    arena = Arena(Position.opening(POWER, 2, {}), entrants, seed=1)
    for _ in range(25):
        arena.play_deal()
    return made


@pytest.mark.slow
def test_hard_stops_bluffing_against_someone_who_calls_everything():
    def bluff_rate(rival):
        return fmean(
            move.action.claims not in (None, *view.hand)
            for view, move in hard_decisions_against(rival)
            if isinstance(move, Act)
        )

    assert bluff_rate("caller") < bluff_rate("honest") / 2


def test_hard_calls_someone_who_always_lies():
    def call_rate(rival):
        return fmean(
            move.word is Word.CALL
            for view, move in hard_decisions_against(rival)
            if isinstance(view.step, Claim)
        )

    assert call_rate("liar") > 2 * call_rate("honest")


# Hints


def lost_by(seat, called, attacked=False):
    """What a call costs a seat that keeps and shows its real defences, by playing the turn out."""
    position, before = called.settle(Random(0)), called.state.players[seat]
    if f"{seat} lawyer" in position.legal:
        return Stake.NOTHING
    shield = attacked and before.blocks != called.state.options.block_limit
    while isinstance(debt := position.state.step, Debt) and debt.seat == seat:
        hand = position.state.players[seat].hand
        if debt.blockable and shield and Character.BUSINESSMAN in hand:
            break
        spare = min(hand, key=lambda card: card is Character.BUSINESSMAN)
        position = position.play(f"{seat} flip {spare}")
    if position.state.players[seat].alive:
        return Stake.A_CARD
    by_overthrow = attacked and len(before.hand) == 2
    return Stake.BOTH_CARDS if by_overthrow else Stake.THE_GAME


def is_true(advice, position):
    """Checks a hint against the state, without the code that wrote it."""
    state, move, facts = position.state, advice.move, advice.facts
    me, card, verb = state.players[move.seat], facts.get("card"), str(move).split()[1]
    hidden = [*state.deck]
    hidden += [each for seat in state.rivals(move.seat) for each in state.players[seat].hand]
    after = position.play(str(move)).state
    mine_after = after.players[move.seat]

    if isinstance(claim := state.step, Claim):
        attacked = claim.act.target == move.seat
        shielded = Character.BUSINESSMAN in me.hand and me.blocks != state.options.block_limit
        bluff = claim.character not in state.players[claim.seat].hand
        loser, stake = (claim.seat, "theirs") if bluff else (move.seat, "yours")
        return (
            facts["odds"] != (not bluff)
            and facts[stake]
            is lost_by(loser, position.play(f"{move.seat} call"), attacked and not bluff)
            and {
                Reason.NONE_LEFT: card is claim.character and card not in hidden,
                Reason.RULED_OUT: bluff,
                Reason.LAST_CHANCE: verb == "call" and attacked and len(me.hand) == 1,
                Reason.CAN_BLOCK: verb == "allow" and attacked and shielded,
                Reason.ODDS: True,
            }[advice.reason]
        )

    claimed = after.step.character if isinstance(after.step, Claim) else None
    return {
        Reason.SAFE_INCOME: verb == "collect" and facts == {"dollars": mine_after.dollars},
        Reason.SURE_OVERTHROW: verb == "overthrow",
        Reason.TRUE_CLAIM: card is claimed and card in me.hand,
        Reason.BLUFF: claimed is not None
        and card is claimed
        and card not in me.hand
        and facts["yours"]
        is lost_by(move.seat, position.play_all([str(move), f"{after.rivals(move.seat)[0]} call"])),
        Reason.DEFENCE: card in me.hand and not claimed and mine_after.dead == me.dead,
        Reason.NO_CHOICE: verb == "flip" and len(set(me.hand)) == 1,
        Reason.KEEP_THE_OTHER: verb == "flip" and mine_after.hand == (card,),
        Reason.BETTER_CARD: verb == "swap" and card is move.take,
        Reason.GOOD_HAND: verb == "keep",
    }[advice.reason] and facts.get("in_play", hidden.count(card)) == hidden.count(card)


def test_the_reason_for_any_move_is_true_and_is_short():
    all_accounted_for = power(("ceo ceo", "ceo lawyer"), ["0 ceo 1", "1 allow", "1 flip ceo"])
    looked = power(moves=["0 politician", "1 allow", "0 keep", "1 banker"])
    given = set()
    for position, seat in [(all_accounted_for.play("1 ceo 0"), 0), (looked, 0), *decisions()[::2]]:
        view = position.view(seat)
        for advice in (explain(view, move) for move in view.legal):
            assert is_true(advice, position), advice
            for macro in (WORDS.advice, WORDS.reason):
                sentence = macro(advice, view, NAMES).strip()
                assert sentence.endswith(".") and sentence.count(".") <= 3, advice
                assert "None" not in sentence
            given.add(advice.reason)
    assert given == set(Reason)


def test_a_hint_on_a_claim_gives_the_odds_and_the_stakes():
    view = power(("ceo lawyer", "banker politician"), ["0 ceo 1"]).view(1)
    told = " ".join(WORDS.reason(hint(view, Random(0)), view, NAMES).split())
    assert told == (
        f"Odds of a bluff: {bluff_odds(view, view.step):.0%}. "
        "A right call stops the overthrow, and costs Ana a card. "
        "A wrong call costs you a card, and the overthrow comes for the other."
    )


def test_a_hint_is_the_hard_move():
    for seed, (position, seat) in enumerate(decisions()[::25]):
        advice = hint(position.view(seat), Random(seed))
        assert str(advice.move) == choice("hard", position, seed, seat)
        assert is_true(advice, position)
