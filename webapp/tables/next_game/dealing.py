"""Starting a game, and scoring it when it ends."""

from collections.abc import Set
from random import Random
from typing import Any

from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.record import Record
from webapp.games.registry import GAMES
from webapp.tables import playing_apart
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game import head_starts, missed_deal
from webapp.tables.next_game.lineup import next_lineup
from webapp.tables.next_game.state import NextGame
from webapp.tables.refusals import Refusal, Stale
from webapp.tables.seats import handover, rights, seating
from webapp.tables.seats.players import Player
from webapp.tables.standings import scores
from webapp.tables.table import Match, Table
from webapp.tables.this_game import opening_look, stand_ins
from webapp.tables.this_game.state import ThisGame

MOST_GAMES = 2000


def deal(table: Table, phone: Phone, number: int, rng: Random) -> Table:
    rights.require_host(table, phone)
    require_next(table, number)
    return rights.welcomed(dealt(handover.back_to_play(table, phone), rng), phone)


def require_next(table: Table, number: int) -> None:
    if table.playing or number != next_number(table):
        raise Stale(say("That game has already been dealt."))


def next_number(table: Table) -> int:
    return table.games_dealt + 1


def dealt(table: Table, rng: Random, unanswered: Set[Phone] = frozenset()) -> Table:
    table = seating.with_open_seats(_tonight(table))
    game, lineup = GAMES[table.preferences.game], next_lineup(table)
    if len(lineup) not in game.seats:
        raise Refusal(
            say("It takes %(fewest)d to play. Add a player or a bot.", fewest=game.seats[0])
        )
    if next_number(table) > MOST_GAMES:
        raise Refusal(
            say("This table has all the games that it can keep. Open a new one to play on.")
        )
    ids, chosen = [player.id for player in lineup], table.next_game.first
    first = ids.index(chosen) if chosen in ids else rng.randrange(len(ids))
    if any(player.open for player in lineup):  # There is then a first move to send with the link.
        first = next((seat for seat, player in enumerate(lineup) if player.phone), first)
    options = {**table.preferences.options.get(game.name, {}), "first": first}
    if game.head_start:
        options[game.head_start.option] = head_starts.agreed(table, lineup)
    position = Position.opening(game, len(lineup), options).settle(rng)
    table = missed_deal.noted(table, unanswered)
    return _begin(table, lineup, Record(tuple(player.name for player in lineup), position))


def _tonight(table: Table) -> Table:
    if scores.is_tonight(table, table.changed_at):
        return table
    return table.with_series(wins={}, ahead_of={}, games_before=table.games_dealt)


def resume(table: Table, record: Record, rng: Random) -> Table:
    """Set an empty table to a record's position, with a link for each seat."""
    for name in record.players:
        table = seating.seat_person(table, name, phone=None)
    table = handover.with_fresh_links(table)
    position = record.position if record.over else record.position.settle(rng)
    names = tuple(player.name for player in table.players)
    record = Record(names, position, record.stopped, record.conceded)
    options: dict[str, Any] = {
        name: value for name, value in position.options.items() if name != "first"
    }
    game = position.game
    if game.head_start and (points := options.pop(game.head_start.option, None)):
        table = head_starts.given(table, table.players, points)
    table = table.preferring(options={game.name: options}, everyone_plays=_is_crowded(position))
    return _begin(table, list(table.players), record)


def _is_crowded(position: Position) -> bool:
    return position.seats > (position.game.usual_seats or position.seats)


def _begin(table: Table, lineup: list[Player], record: Record) -> Table:
    number, turns = next_number(table), dict(table.series.turns)
    for player in lineup:
        had = table.series.turns_of(player.id)
        unbroken = had.last_game and had.last_game == number - 1
        turns[player.id] = had.but(last_game=number, on_since=had.on_since if unbroken else number)
    ids, notes = tuple(player.id for player in lineup), stand_ins.at_the_deal(lineup)
    match = Match(number=number, lineup=ids, record=record, notes=notes)
    shared = {phone for phone in table.phones if len(table.players_on(phone)) > 1}
    table = table.with_series(turns=turns).but(
        match=match,
        phase=ThisGame(first_latecomer=table.ids_given, yet_to_look=opening_look.opening(match)),
        unclaimed=table.unclaimed | shared,
    )
    return with_record(playing_apart.dealt(table, number), match, record)


def with_record(table: Table, match: Match, record: Record) -> Table:
    """Carry a game forward, and score it if that was its end."""
    table = table.but(match=(match := match.but(record=record)))
    if not record.over:
        return table
    table = scores.scored(table, match).but(phase=NextGame(first=_next_first(match)))
    streak = head_starts.streak_after(table.series.streak, match)
    return table.with_series(ended_at=table.changed_at, streak=streak)


def _next_first(match: Match) -> PlayerId | None:
    position, winners = match.position, match.record.winners
    if _is_crowded(position):  # A later seat has an edge, so the start goes round.
        first = position.options["first"]
        assert isinstance(first, int)
        return match.lineup[(first + 1) % position.seats]
    return match.lineup[winners[0]] if len(winners) == 1 and position.game.winner_starts else None
