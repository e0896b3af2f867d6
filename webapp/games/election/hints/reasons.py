"""The kinds of reason. templates/election/hint.html words each one from its facts."""

from enum import StrEnum, auto

#: A smaller difference between two chances is no reason for anything.
CLEARLY = 0.05


class Reason(StrEnum):
    # For any move
    COUNTED = auto()
    TAKES_A_RISK = auto()
    PLAYS_SAFE = auto()
    ON_BALANCE = auto()
    # For a card: its row against the `other`
    LAST_SLOT = auto()
    ALL_ALIKE = auto()
    WINS = auto()
    TIES = auto()
    BETTER_ODDS = auto()
    BIGGER_PRIZE = auto()
    BIGGER_GAMBLE = auto()
    SAVES_BIGGER = auto()
    SAVES_EASIER = auto()
    LAST_WORD = auto()
    CAN_WAIT = auto()
    READS_RIVALS = auto()
    # For a joker or a trick
    GAINS = auto()
    BETTER_THAN_PLAYED = auto()
    NO_GOOD_SWAP = auto()
    SWAP_GAINS = auto()
    SWAP_TO_YOU = auto()
    SWAP_FROM_RIVAL = auto()
    SWAP_READS_RIVALS = auto()
    NOTHING_TO_PIVOT = auto()
    NO_GOOD_USE = auto()
    TAKES_LEAD = auto()
    STOPS_LEADER = auto()
    IMPROVES_CARD = auto()
    RALLY_AHEAD = auto()
    RALLY_OPEN = auto()
    CARD_TO_COME = auto()
    CENSUS_SMALLER = auto()
    CENSUS_BIGGER = auto()


Why = tuple[Reason, dict[str, object]]
