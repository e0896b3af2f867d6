"""What is said to hang on the last card, against what the rules then do with every card."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from tests.games.deals import random_game
from webapp.games.election import rules, stakes
from webapp.games.election.cards import Card, Rank
from webapp.games.election.view import view


def before_the_last_card(seats, tricks, seed):
    options = {"rounds": 1, "tricks": tricks}
    return list(random_game("election", seats, options, seed))[-2].state


def made_close(state, gap):
    """With head starts that leave each party `gap` ahead of the mover, the open row aside."""
    full = [row for row in state.contests if all(row.money)]
    votes = [sum(row.worth for row in full if row.leader == seat) for seat in state.seats]
    given = [max(votes) - votes[seat] + gap * (seat != state.turn) for seat in state.seats]
    return replace(state, options=replace(state.options, head_start=tuple(given)))


def with_only(state, ranks):
    """As if it were late in a long game, with every other rank gone from the deck."""
    seen = view(state, None)
    gone = [rank for rank in seen.unseen_money(state.turn).elements() if rank not in ranks]
    rows = tuple(state.contests[0].with_money(state.turn, rank) for rank in gone)
    earlier = rules.RoundResult(rows, (), state.totals, state.order, state.order)
    return replace(state, options=replace(state.options, rounds=2), results=(earlier,))


def check(state, could_be):
    """Returns what kind of stakes these were."""
    (move,) = rules.legal(state)
    ends = {rank: rules.apply(replace(state, drawn=rank), move) for rank in could_be}
    won = {rank: rules.winners(end) for rank, end in ends.items()}
    said = stakes.of_next_card(view(state, None))
    for rank in (min(ends), max(ends)):
        assert stakes.of_next_card(view(replace(state, drawn=rank), state.turn)) == said
        assert stakes.of_last_card(view(ends[rank], None)) == said
    assert (said is None) == (len(set(won.values())) == 1)
    if said is None:
        return {"settled"}
    row = state.contests[move.slot]
    assert (said.seat, said.slot, said.vote) == (move.seat, move.slot, row.vote)
    for rank in could_be:
        assert [it.winners for it in said.outcomes if it.low <= rank <= it.high] == [won[rank]]
    assert {it.winners for it in said.outcomes} == set(won.values())

    enough = {r for r in could_be if (r <= said.needed if said.lowest_wins else r >= said.needed)}
    leaders = {rank: end.results[-1].contests[move.slot].leader for rank, end in ends.items()}
    if said.denied is None:
        assert enough == {rank for rank in could_be if leaders[rank] == said.seat}
    else:
        assert enough == {rank for rank in could_be if leaders[rank] != said.denied}
    assert enough == {said.needed} or not said.exactly
    kinds = {
        "to take": said.denied is None,
        "to tie": said.denied is not None,
        "lowest wins": said.lowest_wins,
        "endorsed": row.markers.boost(said.seat),
        "rallied": row.markers.multiplier > 1,
        "one rank": said.exactly,
        "shared": any(len(each) > 1 for each in won.values()),
        "three ways": len(said.outcomes) == 3,
        "cannot win": all(said.seat not in each for each in won.values()),
    }
    return {kind for kind, holds in kinds.items() if holds}


@pytest.mark.slow
def test_the_stakes_are_true_and_are_told_whenever_there_are_any():
    met = Counter()
    for seats, tricks, seed in product((2, 3, 4), (False, True), range(15)):
        dealt = before_the_last_card(seats, tricks, seed)
        deck = {card.rank for card in dealt.money[dealt.turn] if isinstance(card, Card)}
        worth = next(row.worth for row in dealt.contests if not all(row.money))
        for state in (dealt, *(made_close(dealt, gap) for gap in (0, worth))):
            met.update(check(state, deck | {dealt.drawn}))
        few = set(sorted(deck)[seed % 4 :: 4])
        met.update(check(with_only(made_close(dealt, 0), few), few))
    assert len(met) == 10, met


@pytest.mark.parametrize("options", [{}, {"tricks": True}, {"face_down": True}], ids=str)
def test_nothing_is_said_of_any_other_card_nor_in_a_secret_ballot(options):
    *earlier, last, end = random_game("election", 2, {"rounds": 2, **options}, seed=1)
    for position in earlier[3:]:
        assert not stakes.of_next_card(view(made_close(position.state, 0), None))
        assert not stakes.of_last_card(position.view(None))
    assert not stakes.of_next_card(end.view(None))
    assert isinstance(last.state.drawn, Rank)
    level = with_only(made_close(replace(last.state, results=()), 0), set(Rank))
    assert bool(stakes.of_next_card(view(level, None))) == ("face_down" not in options)
