"""Whole games to tap through, each with its result worked out beside it."""

from tests.games.deals import election, power

VOTES = "7 K A 3 9 Q 5 2 T 8"
WORTH = [7, 10, 1, 3, 9, 10, 5, 2, 10, 8]


def one_round(**options):
    """Ana opens with a joker, so Ben lays first. He draws a joker before his third card."""
    money = ("X K 4 9 5 A 2 7 J 3 6", "Q 9 X 9 3 8 T 2 4 K 5")
    return election(VOTES, money, rounds=1, **options)


def _laying(slots):
    return [f"{seat} place {slot}" for slot in slots for seat in (1, 0)]


ONE_ROUND_MOVES = [*_laying(range(2)), "1 swap 0 1", *_laying(range(2, 10))]


def one_round_totals():
    worth = [WORTH[1], WORTH[0], *WORTH[2:]]
    ana = [13, 4, 9, 5, 14, 2, 7, 11, 3, 6]
    ben = [12, 9, 9, 3, 8, 10, 2, 4, 13, 5]
    contests = list(zip(worth, ana, ben, strict=True))
    return (
        sum(votes for votes, hers, his in contests if hers > his),
        sum(votes for votes, hers, his in contests if his > hers),
    )


def duel():
    return power(("banker ceo", "lawyer businessman"))


#: Replacements are dealt at random, so once a card has been shown no move counts on the new one.
DUEL_MOVES = [
    *("0 banker", "1 call", "1 lawyer"),  # A true claim. Ana has $7.
    "1 collect",  # Ben has $6.
    *("0 ceo 1", "1 allow", "1 block"),  # Ana has $3.
    *("1 politician", "0 allow", "1 keep"),
    "0 collect",  # Ana has $5.
    "1 collect",  # Ben has $8.
    *("0 ceo 1", "1 call", "1 flip", "1 flip"),  # True again: it costs Ben both cards.
]
DUEL_DOLLARS = 4 + 3 - 4 + 2 - 4


def five():
    """Two Lawyers, a Businessman and two Politicians are left in the deck."""
    hands = (
        "banker ceo",
        "lawyer banker",
        "businessman ceo",
        "politician banker",
        "businessman ceo",
    )
    return power(hands)


FIVE_MOVES = [
    *("0 politician", "3 call", "0 flip banker"),  # A bluff, caught.
    *("1 ceo 0", "0 allow", "0 flip ceo"),  # A bluff that stands. Ana is out; Ben has $0.
    "2 collect",  # Cy has $6.
    *("3 politician", "1 allow", "3 swap banker lawyer"),
    *("4 ceo 3", "3 call", "3 lawyer", "3 flip"),  # Eli has $0, and Dee one card.
    *("1 politician", "2 call", "1 flip banker"),
    "2 collect",  # Cy has $8.
    *("3 ceo 2", "1 allow", "2 block"),  # Dee has $0.
    "4 collect",
    *("1 banker", "2 call", "1 flip lawyer"),  # Ben is out.
    *("2 overthrow 3", "3 flip"),  # Dee is out; Cy has $0.
    "4 collect",
    *("2 banker", "4 allow"),
    "4 collect",
    *("2 banker", "4 allow"),  # Cy has $6.
    "4 collect",  # Eli has $8.
    *("2 ceo 4", "4 call", "4 flip", "4 flip"),  # Cy still holds the CEO that he was dealt.
]
FIVE_DOLLARS = 4 + 2 + 2 - 8 + 3 + 3 - 4

FINISHED = {
    "election": one_round().play_all(ONE_ROUND_MOVES),
    "power": power(moves=["0 ceo 1", "1 call", "* draw ceo", "1 flip lawyer", "1 flip politician"]),
}
