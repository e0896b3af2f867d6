"""The end of a night, for phones and the TV."""

from webapp.presenters.next_game import Offer, SitDown, offer, sit_down
from webapp.presenters.parts import Model
from webapp.presenters.short_names import short_names
from webapp.tables.codes import Code
from webapp.tables.standings.state import Honour
from webapp.tables.views.night import NightView
from webapp.tables.views.screen import Screen

_STEPS = 3


class Finisher(Model, frozen=True):
    name: str
    place: int
    wins: int
    #: Their places in their latest games, with 0 where that is not known.
    finishes: tuple[int, ...]
    played_more: bool


class Prize(Model, frozen=True):
    honour: Honour
    names: tuple[str, ...]
    times: int
    out_of: int


class Podium(Model, frozen=True):
    games: int
    #: Empty if everyone is level, or if none of them has won a game.
    winners: tuple[str, ...]
    steps: tuple[Finisher, ...]
    others: tuple[Finisher, ...]
    prizes: tuple[Prize, ...]
    #: Two with the same wins have different places.
    broke_a_tie: bool


class Night(Model, frozen=True):
    code: Code
    game: str
    number: int
    podium: Podium
    may_play_on: bool
    offer: Offer
    sit_down: SitDown | None


def night(screen: Screen, ended: NightView) -> Night:
    return Night(
        code=screen.code,
        game=screen.game,
        number=screen.number,
        podium=podium(ended),
        may_play_on=ended.may_play_on,
        offer=offer(screen),
        sit_down=sit_down(screen, for_next_game=True),
    )


def podium(ended: NightView) -> Podium:
    placed = ended.podium.placed
    short = dict(zip(ended.names, short_names(tuple(ended.names.values())), strict=True))
    finishers = tuple(
        Finisher(short[it.who], it.place, it.wins, it.finishes, it.played > len(it.finishes))
        for it in placed
    )
    first = tuple(each.name for each in finishers if each.place == 1 and each.wins)
    return Podium(
        games=ended.podium.games,
        winners=first if len(first) < len(placed) else (),
        steps=finishers[:_STEPS],
        others=finishers[_STEPS:],
        prizes=tuple(
            Prize(it.honour, tuple(short[who] for who in it.holders), it.times, it.out_of)
            for it in ended.podium.awards
        ),
        broke_a_tie=len({it.place for it in placed}) > len({it.wins for it in placed}),
    )
