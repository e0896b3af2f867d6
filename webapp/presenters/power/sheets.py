"""POWER beside the board: the five characters, and the lobby's options."""

import json
from collections.abc import Mapping
from typing import Any

from webapp.games.power.moves import Character
from webapp.games.power.state import Options
from webapp.games.power.view import View
from webapp.presenters.parts import Model
from webapp.presenters.power.decisions import may_let_claims_stand
from webapp.tables.views.board import Board

_CLAIMS_FIRST = (
    Character.BANKER,
    Character.CEO,
    Character.POLITICIAN,
    Character.LAWYER,
    Character.BUSINESSMAN,
)
_AS_FIRST_WRITTEN = json.dumps({"block_limit": None, "keep_shown": True, "bluff_blocks": False})


class Cast(Model, frozen=True):
    #: Each character, and how many of it are dead.
    dead: tuple[tuple[Character, int], ...]
    copies: int
    options: Options


class Choices(Model, frozen=True):
    options: Options
    changed: bool
    as_first_written: str = _AS_FIRST_WRITTEN


def cards(board: Board) -> Cast:
    view: View = board.view
    dead = [card for player in view.players for card in player.dead]
    counts = tuple((character, dead.count(character)) for character in _CLAIMS_FIRST)
    return Cast(counts, view.copies, view.options)


def options(chosen: Mapping[str, Any]) -> Choices:
    given = Options(**chosen)
    return Choices(given, given != Options(first=given.first))


def preferences(board: Board) -> tuple[str, ...]:
    offered = {
        "face-up": len(board.held) == 1 and board.overlooked,
        "keep-standing": may_let_claims_stand(board),
    }
    return tuple(name for name, applies in offered.items() if applies)
