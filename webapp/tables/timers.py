"""When the clock next has something to do at a table. All of it follows from what is stored."""

from math import ceil

from webapp.games.position import Position
from webapp.tables.next_game import rematch
from webapp.tables.next_game.state import Pace
from webapp.tables.play import bot_seats
from webapp.tables.seats import knocking
from webapp.tables.table import Table
from webapp.tables.this_game import opening_look

# In bot paces: how long bots hold back so that a person can call a bluff first.
_COURTESY = 4
_LONGEST_COURTESY = 7.0  # Seconds; well inside the shortest countdown.
# In bot paces: the wait before a move, and before an answer to a question that people have read.
_WAITS = {Pace.RELAXED: (2, 1), Pace.NORMAL: (1, 1), Pace.QUICK: (1 / 3, 1 / 15)}
_HURRIED = 1 / 15
# In bot paces: how long bots sit still after a call, since their next claim would cut it short.
_TO_WATCH_A_CALL = 2
#: Seconds left to the last person to answer, once the others have.
STRAGGLER_SECONDS = 5
_LEAST_TO_READ_A_CLAIM = 4  # Seconds.


def running(table: Table) -> bool:
    """Time stands still while the table is paused or empty, or a phone is going round."""
    if not table.playing or table.this_game.hold:
        return False
    return bool(table.present) and not opening_look.awaited(table)


def update_timers(before: Table, after: Table) -> Table:
    """Restart whichever timers a change has made new."""
    if after.changed_at < before.changed_at:
        after = _set_back(before, after)
    was, now = before.playing, after.playing
    if not now:
        return after
    if was and _brings_a_call(was.position, now.position):
        after = after.with_this_game(called_at=after.changed_at)
    if not was or was.prompt != now.prompt or before.this_game.hold:
        return restarted(after).with_this_game(awaited_since=after.changed_at)
    if not running(before):
        return restarted(after)
    if _countdown(before) != _countdown(after):
        return restarted(after)
    if _waits_for_a_straggler(after) and not _waits_for_a_straggler(before):
        after = after.with_this_game(straggler_at=after.this_game.straggler_at or after.changed_at)
    if was.position is not now.position or bot_seats(before) != bot_seats(after):
        return after.with_this_game(moved_at=after.changed_at)
    return after


def _brings_a_call(was: Position, now: Position) -> bool:
    log = now.game.log
    return was.game is now.game and any(
        map(now.game.is_call, log(now.state)[len(log(was.state)) :])
    )


def restarted(table: Table) -> Table:
    if not table.playing:
        return table
    return table.with_this_game(
        asked_at=table.changed_at, moved_at=table.changed_at, straggler_at=0
    )


def _time_to_answer(table: Table) -> int:
    """Seconds for each question that is open to the whole table, or 0 if they are not timed."""
    lineup = table.game_in_play().lineup
    phones = {player.holder for player in table.players if player.id in lineup} - {None}
    return table.preferences.countdown if len(phones) > 1 and not table.preferences.apart else 0


def _countdown(table: Table) -> int:
    """Seconds, or 0 if the question that is open has none."""
    return _time_to_answer(table) if table.game_in_play().position.open_question else 0


def _waits_for_a_straggler(table: Table) -> bool:
    """One bystander has yet to answer, and another person already has."""
    position = table.game_in_play().position
    game, state = position.game, position.state
    if len(position.waiting) != 1 or not (claim := game.open_claim(state)):
        return False
    (last,) = position.waiting
    asked = set(game.still_in(state)) - {claim[0], *bot_seats(table)}
    return last in asked and len(asked) > 1 and last not in game.aimed_at(state)


def countdown_due(table: Table) -> float | None:
    seconds = table.playing and _countdown(table)
    if not (seconds and running(table)):
        return None
    due, straggler_at = table.this_game.asked_at + seconds, table.this_game.straggler_at
    return min(due, straggler_at + STRAGGLER_SECONDS) if straggler_at else due


def stands_after(table: Table) -> int | None:
    """Seconds for which a bystander's phone shows a claim before it lets it stand, unasked."""
    seconds = table.playing and _time_to_answer(table)
    return max(seconds // 4, _LEAST_TO_READ_A_CLAIM) if seconds else None


def turn_clock_ends(table: Table) -> float | None:
    """It is only shown, so it is no deadline: nothing happens at the table when it ends."""
    seconds = table.preferences.turn_clock
    if not seconds or table.preferences.apart or not running(table) or _countdown(table):
        return None
    people = set(table.game_in_play().position.waiting).difference(bot_seats(table))
    return table.this_game.asked_at + seconds if people else None


def bots_due(table: Table, pace: float) -> float | None:
    """Depends only on who is being waited for, never on anyone's cards."""
    if not running(table):
        return None
    position = table.game_in_play().position
    bots = set(position.waiting).intersection(bot_seats(table))
    if not bots:
        return None
    to_move, to_answer = _WAITS[table.preferences.pace]
    if len(bots) < len(position.waiting):
        # A quick table does not hurry people: they still get their chance to call first.
        return table.this_game.asked_at + min(pace * max(to_move, 1) * _COURTESY, _LONGEST_COURTESY)
    read = position.open_question and table.this_game.moved_at > table.this_game.asked_at
    wait = to_answer if read else to_move
    hurried = table.this_game.bots_hurried
    due = table.this_game.moved_at + pace * (_HURRIED if hurried else wait)
    if hurried and not _time_to_answer(table):  # No countdown can end a call for anyone else.
        return due
    return max(due, table.this_game.called_at + pace * _TO_WATCH_A_CALL)


def request_due(table: Table) -> float | None:
    return min((each.due for each in table.requests if each.due), default=None)


def end_due(table: Table) -> float | None:
    return wish.due if (wish := table.this_game.wish_to_end) else None


def offer_due(table: Table) -> float | None:
    """When a rematch is to be dealt, or else when it will have waited long enough."""
    if not (offer := table.next_game.offer):
        return None
    return table.changed_at if rematch.is_agreed(table) else offer.due


def _set_back(before: Table, after: Table) -> Table:
    """The system's clock has stepped back. Times from before move with it, so no wait grows."""
    step = before.changed_at - after.changed_at
    counting = {each for each in before.requests if each.due}
    after = after.but(
        requests=tuple(
            each.but(due=each.due - step) if each.due and each in counting else each
            for each in after.requests
        )
    )
    offer, offered = after.next_game.offer, before.next_game.offer
    if offer and offered and offer.due and offer.due == offered.due:
        after = after.with_next_game(offer=offer.but(due=offer.due - step))
    if (wish := after.this_game.wish_to_end) and wish == before.this_game.ending:
        after = after.with_this_game(ending=wish.but(due=wish.due - step))
    if after.playing and before.playing:
        game = before.this_game
        after = after.with_this_game(
            asked_at=game.asked_at - step,
            moved_at=game.moved_at - step,
            awaited_since=game.awaited_since - step,
            straggler_at=game.straggler_at and game.straggler_at - step,
            called_at=game.called_at and game.called_at - step,
        )
    nudged_at = {who: at - step for who, at in after.catching_up.nudged_at.items()}
    return after.but(
        away_since={phone: min(at, after.changed_at) for phone, at in after.away_since.items()},
        catching_up=after.catching_up.but(nudged_at=nudged_at),
    )


def next_due(table: Table, pace: float) -> float | None:
    times = (
        request_due(table),
        bots_due(table, pace),
        countdown_due(table),
        end_due(table),
        offer_due(table),
        knocking.lapse_due(table),
    )
    return min(filter(None, times), default=None)


def seconds_until(due: float | None, now: float) -> int | None:
    return None if due is None else max(0, ceil(due - now))
