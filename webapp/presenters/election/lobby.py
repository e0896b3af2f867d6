"""Election's options in the lobby."""

from collections.abc import Mapping
from typing import Any

from msgspec import structs

from webapp.games.election.options import HEAD_STARTS
from webapp.presenters.parts import Model
from webapp.tables.identity import PlayerId
from webapp.tables.views.next_game import NextGameView


class HeadStart(Model, frozen=True):
    player: PlayerId
    name: str
    votes: int
    choices: tuple[int, ...]


class Choices(Model, frozen=True):
    rounds: int
    face_down: bool
    one_go: bool
    tricks: bool
    head_starts: tuple[HeadStart, ...] = ()
    #: A secret ballot would pass a shared phone after every card.
    suggest_one_go: bool = False
    apart: bool = False

    @property
    def changed(self) -> bool:
        return self.face_down or self.tricks or any(each.votes for each in self.head_starts)


def options(chosen: Mapping[str, Any]) -> Choices:
    return Choices(chosen["rounds"], chosen["face_down"], chosen["one_go"], chosen["tricks"])


def for_lineup(choices: Choices, coming: NextGameView) -> Choices:
    head_starts = tuple(
        HeadStart(person.id, person.name, votes, tuple(sorted({*HEAD_STARTS, votes})))
        for person, votes in zip(coming.lineup, coming.head_starts, strict=True)
        if coming.enough
    )
    suggest = coming.shares_a_phone and choices.face_down and not (choices.one_go or coming.apart)
    return structs.replace(
        choices, head_starts=head_starts, suggest_one_go=suggest, apart=coming.apart
    )
