"""A lesson: the game's real board, with the control that is wanted pointed out."""

from typing import NamedTuple

from webapp.games.lesson import Lesson
from webapp.games.position import AnyGame, Position
from webapp.games.protocol import Seat
from webapp.presenters.parts import Forms, Model
from webapp.presenters.registry import PRESENTERS
from webapp.presenters.staged import Staged, staged
from webapp.tables.views.board import Board

_LEARNER, _COACH = Seat(0), Seat(1)


class Progress(NamedTuple):
    lesson: Lesson
    #: The house rule that it teaches; empty for the game itself.
    rule: str
    done: int
    #: How many other moves have been tried at the next step.
    misses: int

    @property
    def at(self) -> str:
        """A miss makes a new prompt, so that the page clears the choice that missed."""
        return f"{self.done}-{self.misses}" if self.misses else str(self.done)

    def after(self, move: str) -> "Progress":
        if move in [step.move for step in self.lesson.steps[self.done : self.done + 1]]:
            return self._replace(done=self.done + 1, misses=0)
        return self._replace(misses=self.misses + 1)


class LessonPage(Model, frozen=True):
    forms: Forms
    rule: str
    #: What this step teaches; None once the lesson is over.
    topic: str | None
    step: int
    steps: int
    #: Some other move has just been tried.
    missed: bool
    #: The game's board; once the lesson is over, its `final`.
    board: Model
    staged: Staged | None


def lesson_page(game: AnyGame, names: tuple[str, ...], progress: Progress) -> LessonPage:
    lesson, rule, done, misses = progress
    steps, presenter = lesson.steps, PRESENTERS[game.name]
    prompt = f"{rule}:{progress.at}" if rule else progress.at
    opening = Position.opening(game, len(names), lesson.options)
    position = opening.play_all(lesson.moves_after(done))
    board = Board(
        game=game.name,
        view=position.view(_LEARNER),
        names=names,
        prompt=prompt,
        waiting=position.waiting,
        held=(_LEARNER,),
        acting=position.waiting,
        bots=(_COACH,),
        public_view=position.view(None),
    )
    step = steps[done] if done < len(steps) else None
    forms = Forms(game.name, None, prompt, wanted=step.move if step else "")
    model = presenter.board(board, forms, None) if step else presenter.final(board)
    topic = step.topic if step else None
    return LessonPage(forms, rule, topic, done + 1, len(steps), misses > 0, model, staged(board, 0))
