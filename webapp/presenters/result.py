"""The result of the last game."""

from typing import Any

from msgspec.structs import replace

from webapp.games.protocol import Level
from webapp.games.registry import COACHES
from webapp.presenters.next_game import (
    Offer,
    RunningScore,
    SitDown,
    next_up,
    offer,
    running_score,
    sit_down,
)
from webapp.presenters.opponent import Opponent, suggested, with_a_known_habit
from webapp.presenters.parts import Model, sharers
from webapp.presenters.registry import PRESENTERS
from webapp.presenters.short_names import for_sentences, short_names
from webapp.tables.codes import Code
from webapp.tables.names import without_level
from webapp.tables.notes import Noted
from webapp.tables.views.players import PlayerView
from webapp.tables.views.screen import Outcome, Screen

_MOST_LEADERS = 4
_ROOM_IN_A_HEADING = 12  # Letters.
_GAMES_WORTH_RECOVERING = 3
_FEWEST_IN_A_PARTY = 3


class Score(Model, frozen=True):
    name: str
    wins: int
    bot: Level | None


class Result(Model, frozen=True):
    code: Code
    game: str
    number: int
    names: tuple[str, ...]
    outcome: Outcome
    winner: str | None
    #: Those who share first place, unless everyone does.
    sharers: tuple[str, ...]
    view: Any
    cut_short: bool
    #: This phone's people played, and none of them came first.
    beaten: bool
    #: The level of the bot that won, if one did.
    bot_winner: Level | None
    #: Against the computer: whom to try next, or else the habit of this one.
    suggested: Opponent | None
    habit: Opponent | None
    #: The heading names more than large type has room for.
    wordy: bool
    coached: bool
    highlighted: bool
    #: The running score, as far as it fits on a line or two.
    leaders: tuple[Score, ...]
    more_leaders: bool
    sit_down: SitDown | None
    score: RunningScore
    ended_by: str | None
    enough: bool
    offer: Offer
    next_up: tuple[str, ...]
    same_players: bool
    practice: bool
    #: Every person's seat is on this phone, so a lost cookie would be the end of the table.
    offers_recovery: bool
    #: A couple finds it in the menu.
    offers_to_end_the_night: bool


def result(screen: Screen) -> Result:
    board, outcome, people, coming = screen.board(), screen.outcome, screen.people, screen.next_game
    winners = tuple(board.names[seat] for seat in outcome.winners)
    only_phone = screen.seated and screen.phones == 1 and sum(p.mine for p in people) > 1
    party = sum(not person.bot for person in people) >= _FEWEST_IN_A_PARTY
    score = running_score(screen)
    leaders = _leaders(people) if score.leaders else ()
    return Result(
        code=screen.code,
        game=board.game,
        number=screen.number,
        names=for_sentences(short_names(board.names)),
        outcome=outcome,
        winner=winners[0] if len(winners) == 1 else None,
        sharers=sharers(board.names, outcome.winners),
        view=board.public_view,
        cut_short=outcome.stopped or outcome.conceded is not None,
        beaten=bool(board.held and winners) and set(board.held).isdisjoint(outcome.winners),
        bot_winner=board.levels[outcome.winners[0]] if len(winners) == 1 else None,
        suggested=suggested(screen) if outcome.winners == board.held else None,
        habit=with_a_known_habit(screen),
        wordy=sum(len(without_level(each)) for each in winners) > _ROOM_IN_A_HEADING,
        coached=board.game in COACHES and not outcome.stopped,
        highlighted=PRESENTERS[board.game].highlight is not None,
        leaders=leaders[:_MOST_LEADERS],
        more_leaders=len(leaders) > _MOST_LEADERS,
        sit_down=sit_down(screen, for_next_game=True),
        score=replace(score, leaders=()),
        ended_by=next((note.who for note in screen.notes[-1:] if note.kind is Noted.ENDED), None),
        enough=coming.enough,
        offer=offer(screen),
        next_up=next_up(people, coming.lineup),
        same_players=coming.same_players,
        practice=screen.practice,
        offers_recovery=only_phone and screen.number >= _GAMES_WORTH_RECOVERING,
        offers_to_end_the_night=party and screen.may_end_the_night,
    )


def _leaders(people: list[PlayerView]) -> tuple[Score, ...]:
    """In a crowd, those with no wins are left to the standings."""
    ranked = sorted(people, key=lambda person: person.place)
    shown = [each for each in ranked if each.wins or len(ranked) <= _MOST_LEADERS]
    names = short_names(tuple(each.name for each in shown))
    return tuple(Score(name, each.wins, each.bot) for name, each in zip(names, shown, strict=True))
