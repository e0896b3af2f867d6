"""An ending of face-up Election, solved the slow and obvious way, to check the hard bot's solver.

It shares nothing with that solver: it tries each card and each answer in turn, and asks the rules
who takes a row. It knows jokers, however many, but no trick that is still to be drawn.
"""

from dataclasses import replace
from functools import cache
from itertools import combinations

from webapp.games.election import rules
from webapp.games.election.cards import Card, Rank, Trick
from webapp.games.election.moves import Place
from webapp.games.election.state import put

JOKER = 0


def exact_chances(state):
    """For each legal move in the last round but a census: each seat's share of the win after it."""
    decks = tuple(
        tuple(sorted(_number(card) for card in deck if not isinstance(card, Trick)))
        for deck in state.money
    )
    # The rules draw the next card at once, so they are given a plain one to draw.
    stacked = replace(state, money=((Card(Rank.TWO, "C"),),) * len(decks))
    return {
        move: _solve(
            state,
            rules.apply(stacked, move).contests,
            state.after(move.seat) if isinstance(move, Place) else move.seat,
            decks,
        )
        for move in rules.legal(state)
    }


def _number(card):
    return int(card.rank) if isinstance(card, Card) else JOKER


def _solve(state, contests, turn, decks):
    @cache
    def settled(slot, money):
        """Once a row is full, only its winner is remembered."""
        if not all(money):
            return money
        return tuple(1 + (seat == contests[slot].markers.leader(money)) for seat in state.seats)

    @cache
    def result(votes, rows):
        totals = list(state.totals)
        for vote, row, contest in zip(votes, rows, contests, strict=True):
            if max(row) > 1:
                totals[row.index(2)] += vote * contest.markers.multiplier
        return [(total == max(totals)) / totals.count(max(totals)) for total in totals]

    @cache
    def draw(seat, votes, rows, decks):
        free = [slot for slot, row in enumerate(rows) if not row[seat]]
        if not free:
            return result(votes, rows)
        deck, following, shares = decks[seat], state.after(seat), [0] * len(decks)
        for card in set(deck):
            at = deck.index(card)
            if card == JOKER:
                rest = put(decks, seat, deck[:at] + deck[at + 1 :])
                pairs = combinations(range(len(votes)), 2)
                swapped = (put(put(votes, a, votes[b]), b, votes[a]) for a, b in pairs)
                ways = [draw(seat, each, rows, rest) for each in (votes, *swapped)]
            else:
                rest = put(decks, seat, deck[:at] + deck[at + 1 :] if free[1:] else ())
                laid = (put(rows, n, settled(n, put(rows[n], seat, card))) for n in free)
                ways = [draw(following, votes, each, rest) for each in laid]
            best = max(ways, key=lambda way: round(way[seat], 9))
            for n, share in enumerate(best):
                shares[n] += share * deck.count(card) / len(deck)
        return shares

    votes = tuple(contest.vote.votes for contest in contests)
    money = (tuple(int(card or 0) for card in contest.money) for contest in contests)
    return draw(turn, votes, tuple(map(settled, range(len(votes)), money)), decks)
