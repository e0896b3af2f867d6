"""The next game as one phone sees it."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import NamedTuple

from webapp.games.registry import GAMES
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game import head_starts, lineup, rematch
from webapp.tables.table import MOST_PLAYERS, Table
from webapp.tables.views.players import PlayerView, ViewOf


class NextGameView(NamedTuple):
    game: str
    options: Mapping[str, object]
    lineup: list[PlayerView]
    enough: bool
    first: PlayerId | None
    countdown: int
    hints: bool
    accepted: bool
    invited_by: list[str]
    awaited: list[str]
    #: The offer has waited long enough to be started without them.
    overdue: bool
    #: None where there is no choice between everyone playing and the winner staying on.
    everyone_plays: bool | None
    #: Two of its players are on one phone.
    shares_a_phone: bool
    apart: bool
    #: By seat: the head start agreed, and the one that a run of wins suggests.
    head_starts: tuple[int, ...]
    head_starts_offered: tuple[int, ...] | None
    on_a_run: str
    #: There is one, but it was agreed among other players.
    head_start_set_aside: bool
    #: Its players are those of the last game.
    same_players: bool
    #: The last game was another kind.
    is_a_change: bool
    #: Someone would sit out, though the game has room for them.
    room_for_all: bool


def next_game_view(table: Table, phone: Phone, view_of: ViewOf) -> NextGameView:
    game = GAMES[table.preferences.game]
    playing, awaited = lineup.next_lineup(table), rematch.yet_to_accept(table)
    accepted, streak = table.accepted_rematch, table.series.streak
    crowded = len(table.players) > (game.usual_seats or MOST_PLAYERS)
    phones = [player.holder for player in playing if player.holder]
    return NextGameView(
        game=game.name,
        options=asdict(
            game.read_options(table.preferences.options.get(game.name, {}), game.seats[0])
        ),
        lineup=[view_of(player) for player in playing],
        enough=lineup.has_enough(table),
        first=table.next_game.first,
        countdown=table.preferences.countdown,
        hints=table.preferences.hints,
        accepted=phone in accepted,
        invited_by=[p.name for p in table.players if p.phone in accepted],
        awaited=[p.name for p in playing if p.phone in awaited],
        overdue=rematch.is_overdue(table),
        everyone_plays=table.preferences.everyone_plays if crowded else None,
        apart=table.preferences.apart,
        shares_a_phone=len(phones) > len(set(phones)),
        head_starts=head_starts.agreed(table, playing),
        head_starts_offered=head_starts.offered(table, playing),
        on_a_run=next((p.name for p in playing if streak and p.id == streak.winner), ""),
        head_start_set_aside=head_starts.is_set_aside(table, playing),
        same_players=not table.match or {p.id for p in playing} == set(table.match.lineup),
        is_a_change=bool(table.match and table.match.position.game.name != game.name),
        room_for_all=len(playing) < len(table.players) and lineup.has_room_for_all(table),
    )
