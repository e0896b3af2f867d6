"""Election's options, as a record gives them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from statistics import fmean

from webapp.games.election.state import Options
from webapp.games.notation import checked_options, quote
from webapp.games.phrases import say
from webapp.games.protocol import BadSetup

MOST_HEAD_START = 50
#: A head start is offered in multiples of this.
HEAD_START_STEP = 5
HEAD_STARTS = range(0, MOST_HEAD_START + 1, HEAD_START_STEP)
_LEFT_OUT_AT_DEFAULT = ("one_go", "head_start", "tricks")


def read_options(given: Mapping[str, object], seats: int) -> Options:
    switch = (False, True)
    allowed: dict[str, Sequence[object]] = {
        "rounds": range(1, 6),
        "first": range(seats),
        "face_down": switch,
        "one_go": switch,
        "head_start": (),  # Too many to list, so checked below.
        "tricks": switch,
    }
    simple = dict(given)
    head_start = simple.pop("head_start", [0] * seats)
    options = Options(**checked_options(simple, allowed), head_start=_head_start(head_start, seats))
    if options.one_go and not options.face_down:
        raise BadSetup(
            say('One go ("one_go") can be played only in a secret ballot ("face_down").')
        )
    return options


def write_options(options: Options) -> dict[str, object]:
    """A classic game's record names none of the later house rules."""
    written = {**asdict(options), "head_start": list(options.head_start)}
    return {
        name: value for name, value in written.items() if value or name not in _LEFT_OUT_AT_DEFAULT
    }


def change_options(chosen: dict[str, object], changes: dict[str, object]) -> dict[str, object]:
    """Giving up the secret ballot gives up one go with it."""
    lapsed = {"one_go": False} if changes.get("face_down") is False and chosen.get("one_go") else {}
    return chosen | lapsed | changes


def head_start_for(margins: Sequence[int], already: int) -> int:
    """The votes to offer someone who lost by these margins, despite a head start of `already`.

    Half the mean margin: the winner of a streak had the luck as well as the skill.
    """
    steps = max(1, int(fmean(margins) / 2 / HEAD_START_STEP + 0.5))
    return min(already + steps * HEAD_START_STEP, MOST_HEAD_START)


def _head_start(given: object, seats: int) -> tuple[int, ...]:
    if not isinstance(given, list | tuple) or len(given) != seats:
        raise BadSetup(
            say(
                'A head start ("head_start") is a list of %(seats)d numbers, one for each player, '
                "not %(given)s.",
                seats=seats,
                given=quote(given),
            )
        )
    for votes in given:
        if type(votes) is not int or not 0 <= votes <= MOST_HEAD_START:
            raise BadSetup(
                say(
                    'A head start ("head_start") is a whole number of votes from 0 to '
                    "%(most)d, not %(given)s.",
                    most=MOST_HEAD_START,
                    given=quote(votes),
                )
            )
    return tuple(given) if any(given) else ()
