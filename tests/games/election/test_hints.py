"""Every kind of reason, checked against the state by the rules' own count."""

from collections import Counter
from functools import cache
from math import prod
from random import Random
from statistics import fmean

import pytest
from pytest import approx

from tests.games.deals import NAMES, SETUPS, election, leading, random_game
from tests.games.election.test_bots import VOTES
from tests.games.election.test_endings import one_way_to_win
from webapp.games.election.bots import hard, hint
from webapp.games.election.bots.habits import hidden_cards
from webapp.games.election.bots.odds import counted_chances, takers
from webapp.games.election.bots.weighing import Weighing
from webapp.games.election.cards import Card, Rank, Trick
from webapp.games.election.hints import explain
from webapp.games.election.hints.reasons import Reason
from webapp.games.election.moves import Keep, Swap
from webapp.games.election.state import put
from webapp.web.rendering.templating import plain_text_environment

WORDS = plain_text_environment().get_template("election/hint.html").module


@cache
def duel(markers, seats, one, card, another, theirs):
    """Who wins if these two cards are alone in a row."""
    return markers.leader(put(put((None,) * seats, one, card), another, theirs))


class Seen:
    """What the player to move knows, read from the state."""

    def __init__(self, position):
        self.position, self.state, self.me = position, position.state, position.state.turn
        self.rows, self.view = self.state.contests, position.view(self.me)
        self.free = [row for row in self.rows if not row.money[self.me]]

    def showing(self, row, seat):
        return row.money[seat] if seat == self.me or not self.state.options.face_down else None

    def unseen(self, seat):
        deck = [card.rank for card in self.state.money[seat] if isinstance(card, Card)]
        hidden = [row.money[seat] for row in self.rows if not self.showing(row, seat)]
        return Counter(deck + list(filter(None, hidden)))

    def chance(self, row, seat, card=None):
        """Of that seat's taking the row, with this card or else whatever it has or will have."""

        def possible(seat):
            known = self.showing(row, seat)
            return Counter([known]) if known else self.unseen(seat)

        def beats(mine, rival):
            cards, seats = decks[rival], len(row.money)
            won = (
                n
                for c, n in cards.items()
                if duel(row.markers, seats, seat, mine, rival, c) == seat
            )
            return sum(won) / cards.total()

        decks = list(map(possible, self.state.seats))
        own, rivals = Counter([card]) if card else decks[seat], set(self.state.seats) - {seat}
        return sum(n * prod(beats(c, r) for r in rivals) for c, n in own.items()) / own.total()

    def beaten(self, row):
        """How many of the unseen cards that could meet the mover's it beats, and of how many."""
        me, seats = self.me, len(row.money)
        results = [
            duel(row.markers, seats, me, row.money[me], rival, card) == me
            for rival in self.state.seats
            if not self.showing(row, rival)
            for card in self.unseen(rival).elements()
        ]
        return sum(results), len(results)

    def by_habits(self, slot, row):
        return takers(row, hidden_cards(self.view, counted_chances(self.view))(slot, row))[self.me]

    def after(self, move):
        return self.position.play(str(move))


def check_card(seen, move, reason, facts):
    me, card, here = seen.me, seen.state.drawn, seen.rows[move.slot]
    if reason is Reason.LAST_SLOT:
        return len(seen.free) == 1
    if reason is Reason.ALL_ALIKE:
        rows = [row for row in seen.view.contests if not row.laid[me]]
        return len({(row.worth, row.laid, row.money, row.markers) for row in rows}) == 1
    other = seen.rows[facts["other"]]
    assert not other.money[me] and facts["other"] != move.slot
    wins, instead = (seen.chance(row, me, card) for row in (here, other))
    more = here.worth - other.worth
    to_answer = [row.money.count(None) > 1 for row in (here, other)]

    def ties(row):
        rivals = tuple(seen.showing(row, seat) for seat in seen.state.seats)
        level = row.markers.leader(put(rivals, me, card)) is None
        return row.markers.leader(rivals) if level else None

    match reason:
        case Reason.WINS:
            return (wins, instead) == approx((1, 0))
        case Reason.TIES:
            return ties(here) == facts["rival"] and ties(other) is None
        case Reason.BETTER_ODDS:
            return (facts["here"], facts["there"]) == approx((wins, instead)) and wins > instead
        case Reason.BIGGER_PRIZE:
            return wins > instead - 1e-9 and facts["more"] == more > 0
        case Reason.BIGGER_GAMBLE:
            told = facts["here"], facts["there"]
            return told == approx((wins, instead)) and wins < instead and facts["more"] == more > 0
        case Reason.SAVES_BIGGER:
            deck = seen.unseen(me)
            better = sum(n for c, n in deck.items() if seen.chance(other, me, c) > instead + 1e-9)
            return more < 0 < better and facts["share"] == approx(better / deck.total())
        case Reason.SAVES_EASIER:
            later = tuple(seen.chance(row, me) for row in (here, other))
            return (facts["here"], facts["there"]) == approx(later) and later[0] < later[1]
        case Reason.LAST_WORD | Reason.CAN_WAIT:
            expected = [reason is Reason.CAN_WAIT, reason is Reason.LAST_WORD]
            return to_answer == expected and not seen.state.options.face_down
        case Reason.READS_RIVALS:
            rows = [(slot, seen.view.contests[slot]) for slot in (move.slot, facts["other"])]
            read = [
                seen.by_habits(n, row._replace(money=put(row.money, me, card))) for n, row in rows
            ]
            return read[0] > read[1]


def check_swap(seen, move, reason, facts):
    me, after = seen.me, seen.after(move).view(seen.me)
    if reason is Reason.SWAP_GAINS:
        mine, theirs = (leading(after, seat) - leading(seen.view, seat) for seat in (me, 1 - me))
        settled = all(seen.rows[move.low].money + seen.rows[move.high].money)
        return settled and facts["gain"] == mine - theirs > 0
    source, to = facts["slot"], move.low + move.high - facts["slot"]
    assert seen.rows[source].vote.votes > seen.rows[to].vote.votes
    if reason is Reason.SWAP_READS_RIVALS:
        was = seen.by_habits(source, seen.view.contests[source])
        return seen.by_habits(to, after.contests[to]) > was
    was, now = (seen.chance(seen.rows[slot], facts.get("rival", me)) for slot in (source, to))
    right_way = now > was if reason is Reason.SWAP_TO_YOU else now < was
    return right_way and (facts["before"], facts["after"]) == approx((was, now))


def check_trick(seen, move, reason, facts):
    me, slot, played = seen.me, facts.get("slot", move.slots[0]), seen.after(move)
    before, after = seen.view.contests[slot], played.view(me).contests[slot]
    match reason:
        case Reason.TAKES_LEAD:
            return before.leader != me == after.leader
        case Reason.STOPS_LEADER:
            return me != facts["rival"] == before.leader != after.leader
        case Reason.IMPROVES_CARD:
            (was, _), (now, of) = map(seen.beaten, (seen.rows[slot], played.state.contests[slot]))
            return (facts["was"], facts["now"], facts["unseen"]) == (was, now, of) and now > was
        case Reason.RALLY_AHEAD:
            return before.leader == me and facts["worth"] == after.worth > before.worth
        case Reason.RALLY_OPEN:
            return not before.laid[me] and facts["worth"] == after.worth > before.worth
        case Reason.CARD_TO_COME:
            return not before.laid[me] and after.markers != before.markers
        case Reason.CENSUS_SMALLER | Reason.CENSUS_BIGGER:
            deck = seen.state.votes
            unseen = deck[: len(deck) - len(seen.view.buried_votes)] or deck[:1]
            more = fmean(card.rank.votes for card in unseen) - before.vote.votes
            chances = [seen.chance(seen.rows[slot], seat) for seat in seen.state.seats]
            edge = chances.pop(me) - max(chances)
            return max(more, edge) < 0 if reason is Reason.CENSUS_SMALLER else min(more, edge) > 0


def lead_by_the_odds(seen, move):
    """For two players. A census is told by the average card, which `check_trick` covers."""
    rows = seen.after(move).state.contests
    changed = [(old, new) for old, new in zip(seen.rows, rows, strict=True) if old != new]
    return sum(
        sign * row.worth * (seen.chance(row, seen.me) - seen.chance(row, 1 - seen.me))
        for pair in changed
        for sign, row in zip((-1, 1), pair, strict=True)
    )


def is_true(seen, advice, other):
    """`other` is the move that the advice is set against, where the words do not name it."""
    move, reason, facts, weighing = advice.move, advice.reason, advice.facts, Weighing(seen.view)
    by_the_odds = facts.get("more", facts.get("gain") if reason is Reason.GAINS else None)
    if (
        by_the_odds
        and not seen.view.drawn
        and seen.view.trick is not Trick.CENSUS
        and seen.position.seats == 2
    ):
        instead = lead_by_the_odds(seen, other) if "more" in facts else 0
        assert by_the_odds == approx(lead_by_the_odds(seen, move) - instead, abs=0.501)
    match reason:
        case Reason.GAINS | Reason.BETTER_THAN_PLAYED:
            return by_the_odds > 0
        case Reason.COUNTED:
            shares, _ = weighing.count(move, other)
            return shares[move] > shares[other]
        case Reason.TAKES_A_RISK:
            return weighing.chance(move) < 0.5 and weighing.risk(move) > weighing.risk(other)
        case Reason.PLAYS_SAFE:
            return weighing.chance(move) >= 0.5 and weighing.risk(move) < weighing.risk(other)
        case Reason.ON_BALANCE:
            return weighing.chance(move) > weighing.chance(other) - 0.005
        case Reason.NOTHING_TO_PIVOT:
            return seen.position.legal == [str(move)]
        case Reason.NO_GOOD_SWAP | Reason.NO_GOOD_USE:
            return isinstance(move, Keep) and move == weighing.most_votes
    check = check_card if seen.view.drawn else check_swap if seen.view.joker else check_trick
    return check(seen, move, reason, facts)


def worded(advice, view):
    return " ".join(
        f"{WORDS.advice(advice, view, NAMES)} {WORDS.reason(advice, view, NAMES)}".split()
    )


def decisions():
    """From games of every size and rule: the jokers, and a sample of the tricks and cards."""
    setups = [setup for setup in SETUPS if setup[0] == "election"]
    games = (random_game(*setup, seed) for seed, setup in enumerate(setups))
    asked = (position for game in games for position in game if position.waiting)
    for index, each in enumerate(asked):
        if index % (11 if isinstance(each.state.drawn, Rank) else 2) == 0:
            yield each


@pytest.mark.slow
def test_every_kind_of_reason_is_true_for_a_hint_and_against_any_worse_move():
    given, rng = Counter(), Random(0)
    for position in (one_way_to_win(), *decisions()):
        seen = Seen(position)
        weighing, advice = Weighing(seen.view), hint(seen.view, rng)
        assert advice.move == weighing.best
        cases = [(advice, weighing.most_votes)]
        if worse := [m for m, v in weighing.votes.items() if v < weighing.votes[advice.move] - 1.5]:
            played = rng.choice(worse)
            cases.append((explain(weighing, advice.move, played), played))
        for advice, other in cases:
            assert is_true(seen, advice, other), (advice, position.moves)
            assert worded(advice, seen.view).count(".") in (2, 3), advice
            given[advice.reason] += 1
    assert set(given) == set(Reason)
    assert given[Reason.ON_BALANCE] < 0.05 * given.total()


def test_a_hint_names_the_bloc_and_the_row_that_it_is_better_than():
    view = election(VOTES, ("9", "T"), ["0 place 1"]).view(1)
    assert worded(hint(view, Random(0)), view) == (
        "Lay it on Retirees (10). "
        "Its chance of taking the row is 100% there, and only 61% on Teachers (9)."
    )


def test_a_joker_never_swaps_two_rows_that_are_alike_but_for_their_votes():
    jokers = 0
    for seed in range(12):
        options = {"rounds": 2, "face_down": True, "one_go": seed % 2 == 0}
        for position in random_game("election", 2 + seed % 3, options, seed):
            if position.waiting and (view := position.view(position.waiting[0])).joker:
                jokers += 1
                if isinstance(move := hard(view, Random(0)), Swap):
                    low, high = view.contests[move.low], view.contests[move.high]
                    assert low._replace(vote=high.vote) != high or not low.all_seen
    assert jokers > 15


def test_a_swap_onto_a_tied_row_is_told_by_what_the_rival_loses():
    moves = ["0 place 4", "1 place 4", "0 place 2", "1 place 1"]
    view = election(VOTES, ("5 2 X", "5 A"), moves).view(0)
    assert worded(explain(Weighing(view), Swap(0, 1, 4), Keep(0)), view).endswith(
        "It moves Retirees (10) from a row where Ben’s chance is 92% to one where it is 0%."
    )
