"""A lesson: the game's real board, with the control that is wanted pointed out."""

from webapp.games.position import AnyGame, Position
from webapp.games.protocol import Seat
from webapp.presenters.parts import Forms, Model
from webapp.presenters.registry import PRESENTERS
from webapp.tables.board import Board, Common

_LEARNER, _COACH = Seat(0), Seat(1)


class LessonPage(Model, frozen=True):
    forms: Forms
    #: What this step teaches; None once the lesson is over.
    topic: str | None
    step: int
    steps: int
    #: Some other move has just been tried.
    missed: bool
    #: The game's board; once the lesson is over, its `final`.
    board: Model


def lesson_page(
    game: AnyGame, names: tuple[str, ...], prompt: str, done: int, missed: bool
) -> LessonPage:
    steps, presenter = game.lesson.steps, PRESENTERS[game.name]
    opening = Position.opening(game, len(names), game.lesson.options)
    position = opening.play_all(game.lesson.moves_after(done))
    board = Board(
        game=game.name,
        view=position.view(_LEARNER),
        names=names,
        prompt=prompt,
        waiting=position.waiting,
        held=(_LEARNER,),
        acting=position.waiting,
        bots=(_COACH,),
        common=Common(position),
    )
    step = steps[done] if done < len(steps) else None
    forms = Forms(game.name, None, prompt, wanted=step.move if step else "")
    model = presenter.board(board, forms, None) if step else presenter.final(board)
    return LessonPage(forms, step.topic if step else None, done + 1, len(steps), missed, model)
