"""POWER in a minute: a game of two in which every character has its moment."""

from webapp.games.lesson import Lesson, Step

LESSON = Lesson(
    options={"first": 1},
    opening=("* deal banker lawyer ceo politician", "1 collect"),
    steps=(
        Step("collect", "0 collect", ("1 collect",)),
        Step("claim", "0 banker", ("1 call", "* draw ceo", "1 flip politician", "1 ceo 0")),
        Step("call", "0 call", ("* draw ceo",)),
        Step("lawyer", "0 lawyer", ("* draw banker",)),
        Step("lose", "0 flip banker"),
        Step("bluff", "0 politician", ("1 allow",)),
        Step("swap", "0 swap ceo businessman", ("1 ceo 0",)),
        Step("allow", "0 allow"),
        Step("block", "0 block", ("* draw lawyer",)),
        Step("overthrow", "0 overthrow 1", ("1 flip ceo",)),
    ),
)
