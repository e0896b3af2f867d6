"""Positions and records for tests: from a few chosen cards, or at random."""

from itertools import product
from random import Random

from hypothesis import strategies as st

from webapp.games.election.cards import VOTE_DECK, money_deck
from webapp.games.position import Position
from webapp.games.record import FORMAT
from webapp.games.registry import GAMES

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo")

_BALLOTS = ({"face_down": False}, {"face_down": True}, {"face_down": True, "one_go": True})


def _election_setups(seats):
    """Each combination of house rules, in games of one to five rounds by turns."""
    head_starts = ({}, {"head_start": [0, 10, 50, 3][:seats]})
    house_rules = product(({}, {"tricks": True}), head_starts, _BALLOTS)
    for index, (tricks, head_start, ballot) in enumerate(house_rules):
        yield "election", seats, {"rounds": 1 + (index + seats) % 5} | ballot | head_start | tricks


#: Every game and player count with every combination of rules. `first` is left to the caller.
SETUPS = [
    *(
        ("election", 2, {"rounds": rounds, "face_down": face_down})
        for rounds, face_down in product(range(1, 6), (False, True))
    ),
    *(setup for seats in (2, 3, 4) for setup in _election_setups(seats)),
    *(
        ("power", seats, {"block_limit": limit, "keep_shown": keep, "bluff_blocks": bluff})
        for seats in range(2, 11)
        for limit, keep, bluff in product((3, 1, None), (False, True), (False, True))
    ),
]


def election(votes="", money=("", ""), moves=(), **options):
    """A game whose decks start with these ranks ("K 7 X rally A"), after `moves`.

    There is a seat for each money deck. The rest of each deck runs from its twos up to its aces,
    with any jokers and tricks last.
    """
    deck = money_deck(options.get("tricks", False))
    shuffles = [f"* votes {_stacked(votes, VOTE_DECK)}"]
    shuffles += [f"* money {seat} {_stacked(top, deck)}" for seat, top in enumerate(money)]
    return Position.opening(GAMES["election"], len(money), options).play_all([*shuffles, *moves])


def last_card(hers, his, **options):
    """One round, tied in nine rows. Ana has laid `hers` on Farmers, and Ben draws `his`."""
    nine = "2 3 4 5 6 T J Q 2"
    moves = [f"{seat} place {slot}" for slot in range(10) for seat in (0, 1)]
    money = (f"{nine} {hers}", f"{nine} {his}")
    return election("7 K A 3 9 Q 5 2 8 T", money, moves[:-1], rounds=1, **options)


def power(hands=("banker ceo", "lawyer politician"), moves=(), **options):
    """A game with one seat for each of these hands, after `moves`."""
    opening = Position.opening(GAMES["power"], len(hands), options)
    return opening.play_all([f"* deal {' '.join(hands)}", *moves])


def record_of(position, players=None, **fields):
    """The record as a dict, with any further `fields`, such as `stopped=True`."""
    return {
        "format": FORMAT,
        "game": position.game.name,
        "players": list(players or NAMES[: position.seats]),
        "options": dict(position.options),
        "moves": list(position.moves),
        **fields,
    }


def lay_round(position):
    """The rest of an Election round: cards go to the lowest free slot, and nothing is used."""
    scored = len(position.state.results)
    while len(position.state.results) == scored:
        position = position.play(position.legal[0])
    return position


def leading(view, seat):
    """The votes that a seat is ahead on in this round of Election."""
    return sum(row.worth for row in view.contests if row.leader == seat)


def random_game(game, seats, options, seed, handovers=0):
    """Each position of a game of random moves, from before the deal to the end.

    `handovers` is the chance that some seat changes hands after a move, if it can.
    """
    rng = Random(seed)
    position = Position.opening(GAMES[game], seats, {"first": rng.randrange(seats), **options})
    yield position
    while not position.finished:
        move = position.game.chance(position.state, rng) or _random_move(position, rng)
        position = position.play(str(move))
        yield position
        if handovers and rng.random() < handovers:
            handed = position.for_new_holder(rng.randrange(seats), rng)
            if handed and handed.moves != position.moves:
                yield (position := handed)


def random_position(game, seats, options, seed):
    """A position in which a seat is to move or the game is over, as a table would store it."""
    history = list(random_game(game, seats, options, seed, handovers=0.1))
    return Random(seed).choice([each for each in history if each.waiting or each.finished])


def taken_at(position, seat):
    """The number of the move with which a seat last changed hands, or 0."""
    moves = enumerate(position.moves, 1)
    return max((n for n, move in moves if move.startswith(f"* redeal {seat}")), default=0)


def positions(game=None):
    """A Hypothesis strategy for `random_position`, over every player count and option."""
    setups = st.sampled_from([game] if game else list(GAMES)).flatmap(
        lambda name: st.sampled_from([setup for setup in SETUPS if setup[0] == name])
    )
    return st.builds(lambda setup, seed: random_position(*setup, seed), setups, st.integers(0))


def _random_move(position, rng):
    """Half of all claims stand; by even choices, hardly any would at a full table."""
    silence = position.silence
    if silence and rng.random() < 0.5 ** (1 / (position.seats - 1)):
        return rng.choice(silence)
    return rng.choice([move for move in position.legal if move not in silence])


def _stacked(top, deck):
    rest, stacked = [str(card) for card in deck], []
    for wanted in top.split():
        card = next((card for card in rest if card.startswith(wanted)), None)
        if card is None:
            raise ValueError(f"The deck has no {wanted} left.")
        rest.remove(card)
        stacked.append(card)
    return " ".join(stacked + rest)
