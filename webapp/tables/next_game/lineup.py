"""Who plays next, at a table with more players than the game has seats."""

from webapp.games.registry import GAMES
from webapp.tables.seats import rights
from webapp.tables.seats.players import Player, StandIn, phones_of
from webapp.tables.table import Table

#: Seconds away after which someone has gone home, and has not just put their phone down.
GONE_HOME_AFTER = 15 * 60


def next_lineup(table: Table) -> list[Player]:
    """Everyone, if the game seats them; else the winner stays on and the longest wait is next."""
    staying = _staying_on(table)

    def place(player: Player) -> tuple[int, ...]:
        # Someone who is away, or has a bot minding their seat, plays only if nobody else can.
        missing = player.open or table.is_absent(player)
        absence = 2 if missing else 1 if isinstance(player, StandIn) and player.phone else 0
        turns = table.series.turns_of(player.id)
        waiting_since = max(turns.last_game, turns.joined_after)
        return absence, player not in staying, waiting_since, turns.last_game

    queue = sorted(_available(table), key=place)
    here = [player for player in queue if not _has_gone_home(table, player)]
    fewest = GAMES[table.preferences.game].seats[0]
    chosen = (here if len(here) >= fewest else queue[:fewest])[: seats_dealt(table)]
    if not phones_of(chosen):  # Nobody came to dinner to watch two bots.
        chosen[-1:] = [player for player in queue if player.phone][:1] or chosen[-1:]
    return [player for player in table.players if player in chosen]


def _available(table: Table) -> list[Player]:
    """Newcomers on their own play among themselves, and deal in nobody who is away."""
    present = table.present
    if not present or any(rights.is_trusted(table, phone) for phone in present):
        return list(table.players)
    return [player for player in table.players if player.phone in present or not player.person]


def _has_gone_home(table: Table, player: Player) -> bool:
    if not player.phone or player.phone not in table.absent:
        return False
    return table.changed_at - table.away_since[player.phone] >= GONE_HOME_AFTER


def seats_dealt(table: Table) -> int:
    game = GAMES[table.preferences.game]
    if table.preferences.everyone_plays and has_room_for_all(table):
        return len(table.players)
    return game.usual_seats or game.seats[-1]


def has_room_for_all(table: Table) -> bool:
    return len(table.players) in GAMES[table.preferences.game].seats


def has_enough(table: Table) -> bool:
    fewest = GAMES[table.preferences.game].seats[0]
    open_seats = max(0, fewest - len(table.players)) if table.preferences.apart else 0
    return len(_available(table)) + open_seats >= fewest


def _staying_on(table: Table) -> list[Player]:
    """The winner; after a draw, the newer player; after a game that was ended early, all."""
    if not (match := table.match):
        return []
    if not match.record.winners:
        return [player for player in table.players if player.id in match.lineup]
    winners = filter(None, (table.find(match.lineup[seat]) for seat in match.record.winners))
    return sorted(winners, key=lambda each: (table.series.turns_of(each.id).on_since, each.id))[-1:]
