"""When the clock next has something to do at a table. All of it follows from what is stored."""

from math import ceil

from webapp.tables.evening import agreed
from webapp.tables.play import bot_seats
from webapp.tables.table import Pace, Table

# In bot paces: how long bots hold back so that a person can call a bluff first.
_COURTESY = 4
_LONGEST_COURTESY = 7.0  # Seconds; well inside the shortest countdown.
# In bot paces: the wait before a move, and before an answer to a question that people have read.
_WAITS = {Pace.RELAXED: (2, 1), Pace.NORMAL: (1, 1), Pace.QUICK: (1 / 3, 1 / 15)}


def running(table: Table) -> bool:
    """Time stands still while the table is paused or nobody is there."""
    return bool(table.playing and table.paused_by is None and table.phones - table.away.keys())


def wound(before: Table, after: Table) -> Table:
    """Restart whichever timers a change has made new."""
    if after.changed_at < before.changed_at:
        after = _set_back(before, after)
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
    if table.apart or not table.countdown or not match.position.open_question:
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
    position = table.game_in_play().position
    bots = set(position.waiting).intersection(bot_seats(table))
    if not bots:
        return None
    to_move, to_answer = _WAITS[table.pace]
    if len(bots) < len(position.waiting):
        # A quick table does not hurry people: they still get their chance to call first.
        return table.asked_at + min(pace * max(to_move, 1) * _COURTESY, _LONGEST_COURTESY)
    read = position.open_question and table.moved_at > table.asked_at
    return table.moved_at + pace * (to_answer if read else to_move)


def request_due(table: Table) -> float | None:
    return table.request.due if table.request else None


def end_due(table: Table) -> float | None:
    return table.end_due if table.wants_to_end else None


def offer_due(table: Table) -> float | None:
    """When a rematch is to be dealt, or else when it will have waited long enough."""
    if not table.ready:
        return None
    return table.changed_at if agreed(table) else table.offer_due


def _set_back(before: Table, after: Table) -> Table:
    """The system's clock has stepped back. Times from before move with it, so no wait grows."""
    step = before.changed_at - after.changed_at
    shifted = {
        name: getattr(after, name) - step
        for name in ("asked_at", "moved_at", "end_due", "offer_due")
        if getattr(after, name) and getattr(after, name) == getattr(before, name)
    }
    if after.request and after.request.due and after.request == before.request:
        shifted["request"] = after.request.but(due=after.request.due - step)
    away = {phone: min(since, after.changed_at) for phone, since in after.away.items()}
    nudged_at = {who: at - step for who, at in after.nudged_at.items()}
    return after.but(away=away, nudged_at=nudged_at, **shifted)


def next_due(table: Table, pace: float) -> float | None:
    times = (
        request_due(table),
        bots_due(table, pace),
        countdown_due(table),
        end_due(table),
        offer_due(table),
    )
    return min(filter(None, times), default=None)


def seconds_until(due: float | None, now: float) -> int | None:
    return None if due is None else max(0, ceil(due - now))
