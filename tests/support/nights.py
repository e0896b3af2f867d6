"""Games of POWER that finish in a chosen order."""

from tests.games.deals import power

#: Nobody holds a Banker, so every claim to one is a bluff.
HANDS = ("lawyer ceo", "politician businessman") * 3


def finishing(*order, liar=None):
    """Seats, winner first. The winner catches the others' bluffs, but lets one of `liar`'s by."""
    position, (winner, *losers) = power(HANDS[: len(order)]), order
    while not position.finished:
        (seat,) = position.waiting
        if seat == liar:
            position, liar = position.play(f"{seat} banker"), None
            position = position.play_all(position.silence)
        elif seat == next(each for each in reversed(losers) if each in position.state.living):
            position = position.play_all([f"{seat} banker", f"{winner} call"])
            position = position.play(position.legal[0])
        else:
            position = position.play(f"{seat} collect")
    return position
