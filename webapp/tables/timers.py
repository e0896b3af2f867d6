"""When the clock next has something to do at a table. All of it follows from what is stored."""

from math import ceil

from webapp.tables.play import bot_seats
from webapp.tables.table import Table

# In bot paces: how long bots hold back so that a person can call a bluff first.
_COURTESY = 4
_LONGEST_COURTESY = 7.0  # Seconds; well inside the shortest countdown.


def running(table: Table) -> bool:
    """Time stands still while the table is paused or nobody is there."""
    return bool(table.playing and table.paused_by is None and table.phones - table.away.keys())


def wound(before: Table, after: Table) -> Table:
    """Restart whichever timers a change has made new."""
    was, now = before.playing, after.playing
    if not now:
        return after
    if not was or was.prompt != now.prompt or not running(before):
        return restarted(after)
    if before.countdown != after.countdown or has_countdown(before) != has_countdown(after):
        return restarted(after)
    if was.position is not now.position or bot_seats(before) != bot_seats(after):
        return after.but(moved_at=after.changed_at)
    return after


def restarted(table: Table) -> Table:
    return table.but(asked_at=table.changed_at, moved_at=table.changed_at)


def has_countdown(table: Table) -> bool:
    match = table.game_in_play()
    if not table.countdown or not match.position.open_question:
        return False
    return (
        len({player.holder for player in table.players if player.id in match.lineup} - {None}) > 1
    )


def countdown_due(table: Table) -> float | None:
    return table.asked_at + table.countdown if running(table) and has_countdown(table) else None


def bots_due(table: Table, pace: float) -> float | None:
    """Depends only on who is being waited for, never on anyone's cards."""
    if not running(table):
        return None
    waiting = set(table.game_in_play().position.waiting)
    bots = waiting.intersection(bot_seats(table))
    if not bots:
        return None
    if bots == waiting:
        return table.moved_at + pace
    return table.asked_at + min(pace * _COURTESY, _LONGEST_COURTESY)


def request_due(table: Table) -> float | None:
    return table.request.due if table.request else None


def next_due(table: Table, pace: float) -> float | None:
    times = (request_due(table), bots_due(table, pace), countdown_due(table))
    return min(filter(None, times), default=None)


def seconds_until(due: float | None, now: float) -> int | None:
    return None if due is None else max(0, ceil(due - now))
