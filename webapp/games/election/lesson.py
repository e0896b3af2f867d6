"""Election in a minute, and its dirty tricks in another: each is the end of one round."""

from collections import Counter
from collections.abc import Iterable

from webapp.games.election.cards import MONEY_DECK, VOTE_DECK, money_deck
from webapp.games.lesson import Lesson, Step


def _stacked(top: str, deck: Iterable[object]) -> str:
    rest = Counter(map(str, deck)) - Counter(top.split())
    return " ".join([top, *rest.elements()])


LESSON = Lesson(
    options={"rounds": 1},
    opening=(
        "* votes " + _stacked("KC 4C TC 6C AC 8C 3C 9C 5C 7C", VOTE_DECK),
        "* money 0 " + _stacked("5C 9C 4C 8C 6C QC 9D 2C TC X AC", MONEY_DECK),
        "* money 1 " + _stacked("JC 6C TC 3C QC 7C QD TD KC 4C", MONEY_DECK),
        *(f"{seat} place {slot}" for slot in (0, 1, 3, 4, 9) for seat in (0, 1)),
    ),
    steps=(
        Step("lay", "0 place 2", ("1 place 5",)),
        Step("beat", "0 place 5", ("1 place 6",)),
        Step("throw_away", "0 place 6", ("1 place 8",)),
        Step("tie", "0 place 8", ("1 place 7",)),
        Step("joker", "0 swap 0 4"),
        Step("ace", "0 place 7", ("1 place 2",)),
    ),
)

#: The coach has laid all ten cards and is far ahead. The learner draws the five tricks in a row.
TRICKS_LESSON = Lesson(
    options={"rounds": 1, "first": 1, "tricks": True},
    opening=(
        "* votes " + _stacked("KC 9C 8C 7C TC 5C 4C 6C 2C 3C AC", VOTE_DECK),
        "* money 0 "
        + _stacked(
            "QC 2C 9C 4C 5C 6C 3C 7C AC rally scandal endorsement pivot census 8C",
            money_deck(tricks=True),
        ),
        "* money 1 " + _stacked("6C KC JC TC AC 9C 7C QC 3C 5C", money_deck(tricks=True)),
        *(f"{seat} place {slot}" for slot in range(9) for seat in (1, 0)),
        "1 place 9",
    ),
    steps=(
        Step("rally", "0 rally 0"),
        Step("scandal", "0 scandal 1"),
        Step("endorsement", "0 endorsement 2"),
        Step("pivot", "0 pivot 3 8"),
        Step("census", "0 census 4"),
        Step("count", "0 place 9"),
    ),
)
