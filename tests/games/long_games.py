"""A game of POWER as long as a test wants."""

from itertools import cycle, islice

from tests.games.deals import power

_A_ROUND = ("0 politician", "1 allow", "0 keep", "1 banker", "0 allow", "0 collect", "1 collect")


def long_game(moves):
    opening = power()
    return opening.play_all(islice(cycle(_A_ROUND), moves - len(opening.moves)))
