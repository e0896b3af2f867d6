"""POWER on a big screen: the stage, with the players down either side of it."""

from msgspec.structs import replace

from webapp.games.power.claims import Remembered, remembered
from webapp.games.power.state import Claim, Debt, Turn
from webapp.games.power.view import SeenPlayer, View
from webapp.games.protocol import Level, Seat
from webapp.presenters.parts import Model, Name, awaited
from webapp.presenters.power.stage import Stage, stage
from webapp.presenters.short_names import for_sentences
from webapp.tables.views.board import Board

_MOST_WITH_ROOM = 4


class Chair(Model, frozen=True):
    seat: Seat
    name: str
    player: SeenPlayer
    claims: tuple[Remembered, ...]
    to_move: bool
    #: An overthrow is aimed at them, or they owe a card.
    threatened: bool
    bot: Level | None
    away: bool


class Chamber(Model, frozen=True):
    names: tuple[str, ...]
    sides: tuple[tuple[Chair, ...], ...]
    crowded: bool
    block_limit: int | None
    stage: Stage
    prompt: str
    seconds_left: int | None
    #: Who is choosing an action.
    choosing: Seat | None
    #: As every phone is told it. None once the game is over.
    awaited: tuple[Name, ...] | None


def present(board: Board) -> Chamber:
    view: View = board.view
    names, step, threatened = board.names, view.step, _threatened(view)
    claims = remembered(view) if board.show_claims else ((),) * len(names)
    chairs = tuple(
        Chair(
            seat=Seat(seat),
            name=names[seat],
            player=player,
            claims=claims[seat],
            to_move=bool(step) and seat == view.turn,
            threatened=seat == threatened,
            bot=board.levels[seat],
            away=seat in board.away,
        )
        for seat, player in enumerate(view.players)
    )
    half = (len(chairs) + 1) // 2
    told = replace(board, names=for_sentences(names))
    return Chamber(
        names=told.names,
        sides=(chairs[:half], chairs[half:]),
        crowded=len(chairs) > _MOST_WITH_ROOM,
        block_limit=view.options.block_limit,
        stage=stage(board.public_view),
        prompt=board.prompt,
        seconds_left=board.seconds_left,
        choosing=step.seat
        if isinstance(step, Turn) and step.seat not in board.open_seats
        else None,
        awaited=awaited(told) if board.waiting else None,
    )


def _threatened(view: View) -> Seat | None:
    match view.step:
        case Claim(act=act):
            return act.target
        case Debt(seat=seat):
            return seat
    return None
