"""Evening out a rivalry: a run of wins, and the head start that it suggests."""

from collections.abc import Sequence

from webapp.games.registry import GAMES
from webapp.tables.next_game.state import Streak
from webapp.tables.seats.players import Player
from webapp.tables.table import Match, Table

WINS_IN_A_ROW = 3


def agreed(table: Table, lineup: Sequence[Player]) -> tuple[int, ...]:
    """By seat. It holds only among the players that it was set for."""
    applies = GAMES[table.preferences.game].head_start and table.series.head_starts.keys() == {
        p.id for p in lineup
    }
    return tuple(table.series.head_starts[player.id] if applies else 0 for player in lineup)


def is_set_aside(table: Table, lineup: Sequence[Player]) -> bool:
    """Someone in the lineup has one, agreed among others who played last or may play again."""
    points = table.series.head_starts
    if not GAMES[table.preferences.game].head_start or any(agreed(table, lineup)):
        return False
    played_last = table.match and points.keys() == set(table.match.lineup)
    still_matters = played_last or all(map(table.find, points))
    return still_matters and any(points.get(player.id) for player in lineup)


def given(table: Table, lineup: Sequence[Player], points: Sequence[int]) -> Table:
    by_player = {player.id: each for player, each in zip(lineup, points, strict=True)}
    if tuple(points) == agreed(table, lineup):
        return table
    # Margins won on the old terms say little about the new.
    return table.with_series(head_starts=by_player if any(points) else {}, streak=None)


def offered(table: Table, lineup: Sequence[Player]) -> tuple[int, ...] | None:
    """By seat, while someone who has won three in a row plays on. Their own is cut first."""
    rule, streak = GAMES[table.preferences.game].head_start, table.series.streak
    if not (
        rule
        and streak
        and streak.game == table.preferences.game
        and len(streak.margins) == WINS_IN_A_ROW
    ):
        return None
    if streak.winner not in {player.id for player in lineup}:
        return None
    now = agreed(table, lineup)
    raised = [
        had if player.id == streak.winner else rule.offer(streak.margins, had)
        for player, had in zip(lineup, now, strict=True)
    ]
    offer = tuple(each - min(raised) for each in raised)
    return None if offer == now else offer


def streak_after(streak: Streak | None, match: Match) -> Streak | None:
    """A game that was ended early neither adds to a run nor breaks it."""
    game, winners = match.position.game, match.record.winners
    if not winners:
        return streak
    if not game.head_start or len(winners) > 1:
        return None
    winner = match.lineup[winners[0]]
    before = (
        streak.margins if streak and (streak.game, streak.winner) == (game.name, winner) else ()
    )
    margins = (*before, game.head_start.margin(match.position.state, winners[0]))
    return Streak(game=game.name, winner=winner, margins=margins[-WINS_IN_A_ROW:])
