"""The bots and hints under the house rules: more parties, dirty tricks, one go, a head start."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import fmean

import pytest

from tests.games.deals import NAMES, SETUPS, election, lay_round, random_game
from tests.games.election.test_bots import VOTES, WORDS, choice
from tests.games.redeal import redeal
from webapp.games.arena import Arena, Entrant
from webapp.games.election.bots import BOTS, hint
from webapp.games.election.bots.habits import hidden_cards
from webapp.games.election.bots.hints import Reason
from webapp.games.election.bots.matching import RANKS, dot
from webapp.games.election.bots.odds import FULL_DECK, counted_chances, odds
from webapp.games.election.bots.trick_hints import TrickReason
from webapp.games.election.cards import Card, Rank, Trick
from webapp.games.election.game import ELECTION
from webapp.games.election.markers import Marker, Markers
from webapp.games.election.moves import Keep, Place, Swap
from webapp.games.election.state import Contest
from webapp.games.election.view import SeenContest
from webapp.games.position import Position
from webapp.games.protocol import Level


@cache
def decisions():
    """From a game of every setup: each joker and trick, and a sample of the cards."""
    setups = [setup for setup in SETUPS if setup[0] == "election"]
    games = (random_game(*setup, seed) for seed, setup in enumerate(setups))
    asked = [position for game in games for position in game if position.waiting]
    return [
        each
        for index, each in enumerate(asked)
        if index % 7 == 0 or not isinstance(each.state.drawn, Rank)
    ]


def share(name, rival, seats, deals, **options):
    entrants = [Entrant(each, BOTS[each]) for each in (name, *[rival] * (seats - 1))]
    arena = Arena(Position.opening(ELECTION, seats, options), entrants, seed=1)
    for _ in range(deals):
        arena.play_deal()
    return entrants[0].share


@pytest.mark.parametrize("name", BOTS)
def test_a_choice_is_legal_and_ignores_what_the_seat_cannot_see(name):
    for seed, position in enumerate(decisions()[::3]):
        move = choice(name, position, seed)
        assert move in position.legal
        assert choice(name, redeal(position, position.waiting[0], Random(seed)), seed) == move


@pytest.mark.slow
@pytest.mark.parametrize("face_down", [False, True])
def test_the_levels_are_in_order_with_three_parties_and_tricks(face_down):
    assert share("hard", "medium", 3, 20, face_down=face_down, tricks=True) > 1 / 3
    assert share("medium", "easy", 3, 20, face_down=face_down, tricks=True) > 1 / 3


def test_hard_beats_the_sandbagger():
    assert share("hard", "sandbagger", 2, 30, face_down=True) >= 0.6


def test_the_odds_agree_with_the_count_whatever_the_markers():
    kinds = [Marker(Trick.SCANDAL, 1), *(Marker(Trick.ENDORSEMENT, seat) for seat in range(3))]
    marked = [Markers(each) for count in range(5) for each in combinations(kinds, count)]
    for markers, one, another in product(marked, RANKS[::3], RANKS[::2]):
        row = SeenContest(Rank.TWO, (False, True, True), (None, one, another), None, markers)
        wins = [markers.leader((rank, one, another)) == 0 for rank in RANKS]
        assert list(odds(row, 0, [FULL_DECK] * 3).wins) == wins


@pytest.mark.parametrize("name", ["lookahead", "greedy", "medium", "hard"])
@pytest.mark.parametrize(
    ("money", "move"),
    [
        (("A 2 rally", "2 A"), "0 rally 3"),
        (("A 2 scandal", "2 A"), "0 scandal 1"),
        (("A Q endorsement", "2 A"), "0 endorsement 1"),
        (("A 3 pivot", "2 K"), "0 pivot 1 3"),
        (("2 2 census", "2 A"), "0 census 1"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_trick_goes_where_it_plainly_gains_most(name, money, move):
    moves = ["0 place 3", "1 place 3", "0 place 1", "1 place 1"]
    assert choice(name, election("2 K 2 9 A 2 3 3 A 3", money, moves, tricks=True)) == move


@pytest.mark.parametrize("name", ["lookahead", "greedy", *Level])
def test_a_two_takes_a_big_bloc_under_a_scandal(name):
    position = election(VOTES, ("scandal 5", "2"), ["0 scandal 1", "0 place 1"], tricks=True)
    assert choice(name, position) == "1 place 1"


@pytest.mark.parametrize("rank", Rank)
def test_hard_weighs_a_sure_win_on_a_row_of_four_rallies(rank):
    moves = [f"{seat} {act}" for seat in range(3) for act in ("rally 1", f"place {seat + 2}")]
    money = (*[f"rally {rank.symbol}"] * 3, "rally endorsement A")
    position = election(VOTES, money, [*moves, "3 rally 1", "3 endorsement 1"], tricks=True)
    assert choice("hard", position) in position.legal


@pytest.mark.parametrize(("card", "slot"), [("4", 1), ("5", 4), ("A", 7)])
def test_the_sandbagger_gives_up_the_biggest_bloc_with_a_low_card(card, slot):
    assert choice("sandbagger", election(VOTES, (card, ""), face_down=True)) == f"0 place {slot}"


def test_hard_learns_which_cards_a_rival_sends_to_the_biggest_bloc_even_past_a_pivot():
    def expected_rank(their_cards, pivot="keep"):
        # Each round's blocs run from big to small, and the rival fills them in that order.
        blocs = "K 9 8 7 6 5 4 3 2 A " * 2
        options = {"face_down": True, "one_go": True, "tricks": True, "head_start": [50, 0]}
        position = election(blocs, (their_cards, ""), **options)
        position = position.play_all([*(f"0 place {slot}" for slot in range(9)), f"0 {pivot}"])
        view = lay_round(position).play("0 place 0").view(1)
        return dot(hidden_cards(view, counted_chances(view))[0][0], RANKS)

    honest, sandbagging = "A K Q J T 6 5 4 3 pivot 2", "2 3 4 5 6 T J Q K pivot A"
    assert expected_rank(honest) > 9 > 8 > expected_rank(sandbagging)
    assert expected_rank(honest, "pivot 0 8") == expected_rank(honest)


# Hints, checked against the state by the rules' own count


def result(contest, me, card, rival, theirs):
    """Of one card against another, alone in this row with its markers."""
    empty = Contest(contest.vote, (None,) * len(contest.money), contest.markers)
    leader = empty.with_money(me, card).with_money(rival, theirs).leader
    return {me: 1, None: 0, rival: -1}[leader]


def showing(state, contest, me):
    laid = enumerate(() if state.options.face_down else contest.money)
    return {seat: card for seat, card in laid if card and seat != me}


def against_unseen(state, contest, me, card):
    results = Counter()
    for rival in set(state.seats) - {me, *showing(state, contest, me)}:
        unseen = [each.rank for each in state.money[rival] if isinstance(each, Card)]
        if state.options.face_down:
            unseen += filter(None, (each.money[rival] for each in state.contests))
        results.update(result(contest, me, card, rival, theirs) for theirs in unseen)
    return results


def placing_is_true(advice, position):
    state, me, facts = position.state, advice.move.seat, advice.facts
    card, here = state.drawn, state.contests[advice.move.slot]
    free = [each for each in state.contests if not each.money[me]]

    def worst(contest):
        seen = showing(state, contest, me).items()
        return min((result(contest, me, card, *each) for each in seen), default=None)

    if advice.reason is Reason.LAST_SLOT:
        return len(free) == 1
    if "theirs" in facts:
        rival = facts.get("rival", 1 - me)
        said = {Reason.WINS: 1, Reason.TIES: 0}.get(advice.reason, -1)
        return (
            showing(state, here, me)[rival] == facts["theirs"]
            and said == worst(here) == result(here, me, card, rival, facts["theirs"])
            and (advice.reason is not Reason.CANNOT_WIN or {*map(worst, free)} == {-1})
        )
    results = against_unseen(state, here, me, card)
    claims = {
        Reason.UNBEATABLE: not results[-1],
        Reason.STRONG: results[1] > results[-1],
        Reason.WEAK_ON_SMALLEST: all(each.worth >= here.worth for each in free),
        Reason.WEAK: results[1] <= results[-1],
    }
    counts = {"higher": results[-1], "lower": results[1], "unseen": results.total()}
    return claims[advice.reason] and facts == counts and worst(here) is None


def swap_is_true(advice, position):
    move, rows = advice.move, position.state.contests
    if advice.reason is Reason.SWAP_PROSPECTS:
        smaller = move.low + move.high - advice.facts["bigger"]
        return rows[advice.facts["bigger"]].vote.votes > rows[smaller].vote.votes
    before, after = (each.view(move.seat) for each in (position, position.play(str(move))))
    mine, theirs = (after.leading(s) - before.leading(s) for s in (move.seat, 1 - move.seat))
    return position.seats == 2 and advice.facts["gain"] == mine - theirs > 0


def trick_is_true(advice, position):
    me, facts, played = advice.move.seat, advice.facts, position.play(str(advice.move))
    slot = facts.get("slot", advice.move.slots[0])
    before, after = (each.view(me).contests[slot] for each in (position, played))
    match advice.reason:
        case TrickReason.TAKES_LEAD:
            return before.leader != me == after.leader
        case TrickReason.STOPS_LEADER:
            return me != facts["rival"] == before.leader != after.leader
        case TrickReason.IMPROVES_CARD:
            rows = (each.state.contests[slot] for each in (position, played))
            was, now = (against_unseen(position.state, row, me, row.money[me]) for row in rows)
            counts = {"slot": slot, "was": was[1], "now": now[1], "unseen": now.total()}
            return facts == counts and now[1] > was[1]
        case TrickReason.RALLY_AHEAD:
            return before.leader == me and facts["worth"] == after.worth > before.worth
        case TrickReason.RALLY_OPEN:
            return not before.laid[me] and facts["worth"] == after.worth > before.worth
        case TrickReason.CARD_TO_COME:
            return not before.laid[me] and after.markers != before.markers
        case TrickReason.CENSUS_SMALLER | TrickReason.CENSUS_BIGGER:
            deck = position.state.votes
            unseen = deck[: len(deck) - len(position.view(me).buried_votes)] or deck[:1]
            average = fmean(card.rank.votes for card in unseen)
            smaller = advice.reason is TrickReason.CENSUS_SMALLER
            return average < before.vote.votes if smaller else average > before.vote.votes
    return advice.reason is TrickReason.BEST_ODDS


def is_true(advice, position):
    match advice.move:
        case Keep():
            forced = position.legal == [str(advice.move)]
            return (advice.reason is TrickReason.NOTHING_TO_PIVOT) == forced
        case Place():
            return placing_is_true(advice, position)
        case Swap():
            return swap_is_true(advice, position)
    return trick_is_true(advice, position)


def test_every_hint_is_the_hard_move_with_a_true_reason_in_one_sentence():
    given = set()
    for position in decisions():
        view = position.view(position.waiting[0])
        advice = hint(view, Random(0))
        assert str(advice.move) == choice("hard", position)
        assert is_true(advice, position), advice
        for macro in (WORDS.advice, WORDS.reason):
            sentence = macro(advice, view, NAMES).strip()
            assert sentence.endswith(".") and sentence.count(".") == 1, advice
        given.add(advice.reason)
    assert given >= set(TrickReason)
