"""Election's computer players and hints."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from tests.games.deals import NAMES, election, lay_round, random_game
from tests.games.redeal import redeal
from webapp.games.arena import Arena, Entrant
from webapp.games.election.bots import BOTS, hint
from webapp.games.election.bots.hints import Reason
from webapp.games.election.cards import Rank
from webapp.games.election.game import ELECTION
from webapp.games.election.moves import Keep
from webapp.games.position import Position
from webapp.games.protocol import Level
from webapp.web.templating import plain_text_environment

VOTES = "5 K 2 9 A 7 3 8 4 6"
WORDS = plain_text_environment().get_template("election/hint.html").module


def choice(name, position, seed=0):
    return str(BOTS[name](position.view(position.waiting[0]), Random(seed)))


def share(name, rival, deals, **options):
    entrants = [Entrant(each, BOTS[each]) for each in (name, rival)]
    arena = Arena(Position.opening(ELECTION, 2, options), entrants, seed=1)
    for _ in range(deals):
        arena.play_deal()
    return entrants[0].share


@cache
def decisions(face_down):
    """Five rounds, so that the decks run low."""
    options = {"rounds": 5, "face_down": face_down}
    games = (random_game("election", 2, options, seed) for seed in range(4))
    return [position for game in games for position in game if position.waiting]


@pytest.mark.parametrize("face_down", [False, True])
@pytest.mark.parametrize("name", BOTS)
def test_a_choice_is_legal_and_ignores_what_the_seat_cannot_see(name, face_down):
    for seed, position in enumerate(decisions(face_down)[::5]):
        move = choice(name, position, seed)
        assert move in position.legal
        assert choice(name, redeal(position, position.waiting[0], Random(seed)), seed) == move


@pytest.mark.slow
@pytest.mark.parametrize("face_down", [False, True])
def test_the_levels_are_in_order(face_down):
    assert share("hard", "medium", 30, face_down=face_down) > 0.5
    assert share("medium", "easy", 60, face_down=face_down) > 0.5


def test_greedy_takes_the_most_valuable_win():
    moves = ["0 place 3", "1 place 4", "0 place 0"]
    assert choice("greedy", election(VOTES, ("3 2", "2 4"), moves)) == "1 place 3"


def test_greedy_beats_the_higher_card_when_the_votes_are_equal():
    moves = ["0 place 0", "1 place 2", "0 place 1"]
    assert choice("greedy", election("K Q 2", ("3 7", "2 8"), moves)) == "1 place 1"


@pytest.mark.parametrize(("card", "slot"), [("9", 1), ("8", 4)])
def test_greedy_opens_the_biggest_bloc_with_a_nine_and_dumps_anything_lower(card, slot):
    assert choice("greedy", election(VOTES, (card, ""))) == f"0 place {slot}"


@pytest.mark.parametrize("name", ["greedy", *Level])
def test_a_joker_moves_a_big_bloc_from_a_loss_to_a_win(name):
    moves = ["0 place 4", "1 place 4", "0 place 1", "1 place 1"]
    assert choice(name, election(VOTES, ("A 2 X", "2 A"), moves)) == "0 swap 1 4"


@pytest.mark.parametrize("level", Level)
def test_no_level_throws_a_king_under_an_ace(level):
    position = election(VOTES, ("A", "K"), ["0 place 1"])
    assert "1 place 1" not in {choice(level, position, seed) for seed in range(20)}


def test_hard_counts_the_cards_of_earlier_rounds():
    def votes_sought_with_a_nine(their_first_round):
        money = ("2 2 3 3 4 4 5 5 6 6 9", their_first_round)
        position = lay_round(election(f"{'A ' * 4}{'2 ' * 3}{'3 ' * 3}K 9 8 7 6 5 4 4 3 2", money))
        if position.waiting == (1,):
            position = position.play("1 place 9")
        return position.state.contests[int(choice("hard", position)[-1])].vote.votes

    high_cards_gone = votes_sought_with_a_nine("A A A A K K K K Q Q")
    assert high_cards_gone > votes_sought_with_a_nine("2 2 2 2 3 3 3 3 4 4")


def test_hard_plays_on_after_a_secret_round_of_equal_blocs():
    position = lay_round(election("K K K K Q Q Q Q J J", face_down=True))
    assert choice("hard", position) in position.legal


# Hints


def is_true(advice, position):
    """Checks a hint against the state, without the code that wrote it."""
    state, me, move, facts = position.state, advice.move.seat, advice.move, advice.facts
    if advice.reason.startswith("swap"):
        return swap_reason_is_true(advice, position)
    if advice.reason is Reason.NO_GOOD_SWAP:
        return isinstance(move, Keep)

    card, here = state.drawn, state.contests[move.slot]
    free = [each for each in state.contests if not each.money[me]]
    theirs = None if state.options.face_down else here.money[1 - me]
    if advice.reason is Reason.LAST_SLOT:
        return len(free) == 1
    if theirs:
        lost_everywhere = all((each.money[1 - me] or 0) > card for each in free)
        claims = {
            Reason.WINS: card > theirs,
            Reason.TIES: card == theirs,
            Reason.CANNOT_WIN: lost_everywhere,
            Reason.GIVES_UP: card < theirs,
        }
        return claims[advice.reason] and facts == {"theirs": theirs}

    unseen = [each.rank for each in state.money[1 - me] if str(each) != "X"]
    if state.options.face_down:
        unseen += filter(None, (each.money[1 - me] for each in state.contests))
    sides = Counter((rank > card) - (rank < card) for rank in unseen)
    claims = {
        Reason.UNBEATABLE: max(unseen) <= card,
        Reason.STRONG: sides[-1] > sides[1],
        Reason.WEAK_ON_SMALLEST: all(each.vote.votes >= here.vote.votes for each in free),
        Reason.WEAK: sides[-1] <= sides[1],
    }
    counts = {"higher": sides[1], "lower": sides[-1], "unseen": len(unseen)}
    return claims[advice.reason] and facts == counts


def swap_reason_is_true(advice, position):
    move = advice.move
    pair = [position.state.contests[slot] for slot in (move.low, move.high)]
    if advice.reason is Reason.SWAP_PROSPECTS:
        # The bloc that the hint names is the bigger one, and it is the one that moves.
        return position.state.contests[advice.facts["bigger"]].vote.votes > min(
            each.vote.votes for each in pair
        )

    def margin(each):
        view = each.view(move.seat)
        return view.leading(move.seat) - view.leading(1 - move.seat)

    gain = margin(position.play(str(move))) - margin(position)
    return all(all(each.money) for each in pair) and advice.facts["gain"] == gain > 0


def test_every_hint_is_the_hard_move_with_a_true_reason_in_one_sentence():
    nothing_to_gain = election("K K K K Q Q Q Q J J", ("5", "X"), ["0 place 0"])
    given = set()
    for position in [nothing_to_gain, *decisions(False), *decisions(True)]:
        view = position.view(position.waiting[0])
        advice = hint(view, Random(0))
        assert str(advice.move) == choice("hard", position)
        assert is_true(advice, position), advice
        for macro in (WORDS.advice, WORDS.reason):
            sentence = macro(advice, view, NAMES).strip()
            assert sentence.endswith(".") and sentence.count(".") == 1, advice
        given.add(advice.reason)
    assert given == set(Reason)


def test_a_hint_names_the_bloc_and_the_card_to_beat():
    view = election(VOTES, ("9", "T"), ["0 place 1"]).view(1)
    advice = hint(view, Random(0))
    assert advice.facts == {"theirs": Rank.NINE}
    assert WORDS.advice(advice, view, NAMES).strip() == "Lay it on Retirees (10)."
    assert WORDS.reason(advice, view, NAMES).strip() == "Ana has a 9 there, and your card beats it."
