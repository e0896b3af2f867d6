"""A guided game: a prepared deal, and the one move that is wanted at each step."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Step(NamedTuple):
    #: What the step teaches. Templates word the coach's line from it.
    topic: str
    #: The learner's move. The learner is seat 0.
    move: str
    #: What the coach and chance do in reply.
    replies: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Lesson:
    options: Mapping[str, object]
    #: The deal, and whatever is played before the learner joins in.
    opening: tuple[str, ...]
    steps: tuple[Step, ...]

    def moves_after(self, steps_done: int) -> list[str]:
        done = self.steps[:steps_done]
        return [*self.opening, *(move for step in done for move in (step.move, *step.replies))]
