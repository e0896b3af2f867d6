"""From one game to the next: who plays, the deal, rematches and the running score."""

from random import Random, SystemRandom
from typing import Any

from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.record import Record
from webapp.games.registry import GAMES
from webapp.tables import apart, handover, head_starts, lap, seating
from webapp.tables.refusals import NotAllowed, Refusal, Stale
from webapp.tables.table import Match, Phone, Player, PlayerId, Table, phones_of

#: The random source, unless another is given.
CHANCE = SystemRandom()


#: Seconds for which a rematch waits for an answer, before it can be started without one.
OFFER_PATIENCE = 20
MOST_GAMES = 2000
#: Seconds between two games, after which tonight's score starts again.
NEW_EVENING_AFTER = 12 * 3600


def next_lineup(table: Table) -> list[Player]:
    """Everyone, if the game seats them; else the winner stays on and the longest wait is next."""
    staying = _staying_on(table)

    def place(player: Player) -> tuple[int, ...]:
        # Someone who is away, or has a bot minding their seat, plays only if nobody else can.
        missing = player.open or table.is_away(player)
        absence = 2 if missing else 1 if player.bot and player.phone else 0
        waiting_since = max(player.last_game, player.joined_after)
        return absence, player not in staying, waiting_since, player.last_game

    queue = sorted(table.players, key=place)
    chosen = queue[: seats_dealt(table)]
    if not phones_of(chosen):  # Nobody came to dinner to watch two bots.
        chosen[-1:] = [player for player in queue if player.phone][:1] or chosen[-1:]
    return [player for player in table.players if player in chosen]


def seats_dealt(table: Table) -> int:
    game = GAMES[table.game]
    if table.everyone_plays and len(table.players) in game.seats:
        return len(table.players)
    return game.usual_seats or game.seats[-1]


def _staying_on(table: Table) -> list[Player]:
    """The winner; after a draw, the newer player; after a game that was ended early, all."""
    if not (match := table.match):
        return []
    if not match.record.winners:
        return [player for player in table.players if player.id in match.lineup]
    winners = filter(None, (table.find(match.lineup[seat]) for seat in match.record.winners))
    return sorted(winners, key=lambda player: (player.on_since, player.id))[-1:]


def deal(table: Table, phone: Phone, number: int, rng: Random = CHANCE) -> Table:
    table.require_host(phone)
    _require_next(table, number)
    return _deal(table, rng)


def rematch(table: Table, phone: Phone, number: int, rng: Random = CHANCE) -> Table:
    """Invite the others. The cards are dealt once every phone that is here has accepted."""
    table.require_seated(phone)
    if not table.match:
        raise Stale(say("No game has been played yet."))
    _require_next(table, number)
    if not table.ready:
        table = table.but(offer_due=table.changed_at + OFFER_PATIENCE)
    table = table.but(ready=table.ready | {phone})
    return table if yet_to_accept(table) else _deal(table, rng)


def yet_to_accept(table: Table) -> set[Phone]:
    return phones_of(next_lineup(table)) - table.ready - table.away.keys()


def agreed(table: Table) -> bool:
    """Those who were awaited have gone, or left the table, since a rematch was offered."""
    if table.playing or not table.ready - table.away.keys() or next_number(table) > MOST_GAMES:
        return False
    return not yet_to_accept(table) and has_enough(table)


def has_enough(table: Table) -> bool:
    return table.apart or len(table.players) >= GAMES[table.game].seats[0]


def deal_if_agreed(table: Table, rng: Random = CHANCE) -> Table:
    return _deal(table, rng) if agreed(table) else table


def start_anyway(table: Table, phone: Phone, number: int, rng: Random = CHANCE) -> Table:
    """A phone can be awake on the table while its player is in the kitchen."""
    table.require_seated(phone)
    _require_next(table, number)
    if phone not in table.ready or table.offer_due:
        raise Refusal(say("Give the others a moment to answer."))
    return _deal(table, rng)


def withdraw(table: Table, phone: Phone) -> Table:
    table.require_seated(phone)
    return table.but(ready=table.ready - {phone})


def go_to_lobby(table: Table, phone: Phone, wanted: bool) -> Table:
    """Each phone leaves the result, or goes back to it, in its own time."""
    table.require_seated(phone)
    if table.playing:
        raise Stale(say("The next game has started."))
    return table.but(in_lobby=table.in_lobby | {phone} if wanted else table.in_lobby - {phone})


def require_deletable(table: Table, phone: Phone) -> None:
    """Standing in for an absent host is not enough: anyone with the code can sit down."""
    if phone != table.host:
        raise NotAllowed(say("Only the host can do that."))
    if table.playing:
        raise Refusal(say("End the game before deleting its table."))


def _require_next(table: Table, number: int) -> None:
    if table.playing or number != next_number(table):
        raise Stale(say("That game has already been dealt."))


def next_number(table: Table) -> int:
    return table.match.number + 1 if table.match else 1


def _deal(table: Table, rng: Random) -> Table:
    table = seating.with_open_seats(_tonight(table))
    game, lineup = GAMES[table.game], next_lineup(table)
    if len(lineup) not in game.seats:
        raise Refusal(
            say("It takes %(fewest)d to play. Add a player or a bot.", fewest=game.seats[0])
        )
    if next_number(table) > MOST_GAMES:
        raise Refusal(
            say("This table has all the games that it can keep. Open a new one to play on.")
        )
    ids = [player.id for player in lineup]
    first = ids.index(table.first) if table.first in ids else rng.randrange(len(ids))
    if any(player.open for player in lineup):  # There is then a first move to send with the link.
        first = next((seat for seat, player in enumerate(lineup) if player.phone), first)
    options = {**table.options.get(game.name, {}), "first": first}
    if game.head_start:
        options[game.head_start.option] = head_starts.agreed(table, lineup)
    position = Position.opening(game, len(lineup), options).settle(rng)
    return _begin(table, lineup, Record(tuple(player.name for player in lineup), position))


def _tonight(table: Table) -> Table:
    if table.apart or not table.ended_at or table.changed_at - table.ended_at < NEW_EVENING_AFTER:
        return table
    return table.with_players(player.but(wins=0) for player in table.players)


def resume(table: Table, record: Record, rng: Random = CHANCE) -> Table:
    """Set an empty table to a record's position, with a link for each seat."""
    for name in record.players:
        table = seating.seat(table, name)
    table = table.with_players(map(handover.with_link, table.players))
    position = record.position if record.over else record.position.settle(rng)
    names = tuple(player.name for player in table.players)
    record = Record(names, position, record.stopped, record.conceded)
    options: dict[str, Any] = {
        name: value for name, value in position.options.items() if name != "first"
    }
    game = position.game
    if game.head_start and (points := options.pop(game.head_start.option, None)):
        table = head_starts.given(table, table.players, points)
    table = table.but(options={table.game: options}, everyone_plays=_is_crowded(position))
    return _begin(table, list(table.players), record)


def _is_crowded(position: Position) -> bool:
    return position.seats > (position.game.usual_seats or position.seats)


def _begin(table: Table, lineup: list[Player], record: Record) -> Table:
    number = next_number(table)
    for player in lineup:
        unbroken = player.last_game and player.last_game == number - 1
        on_since = player.on_since if unbroken else number
        table = table.with_player(player.but(last_game=number, on_since=on_since))
    match = Match(number=number, lineup=tuple(player.id for player in lineup), record=record)
    table = table.but(match=match, first_latecomer=table.ids_given)
    table = table.but(lap=lap.opening(match), new_cards=frozenset())
    table = apart.dealt(table, number).but(
        ready=frozenset(), in_lobby=frozenset(), dismissed={}, offer_due=None
    )
    shared = {phone for phone in table.phones if len(table.players_on(phone)) > 1}
    table = table.but(unclaimed=table.unclaimed | shared)
    return with_record(table, match, record)


def with_record(table: Table, match: Match, record: Record) -> Table:
    """Carry a game forward, and score it if that was its end."""
    table = table.but(match=match.but(record=record))
    if not record.over:
        return table
    table = table.but(paused_by=None, skipping=False, wants_to_end=None, ended_at=table.changed_at)
    match = match.but(record=record)
    table = table.but(
        streak=head_starts.streak_after(table.streak, match), first=_next_first(match)
    )
    for seat in record.winners if len(record.winners) < len(match.lineup) else ():
        winner = table.player(match.lineup[seat])
        table = table.with_player(winner.but(wins=winner.wins + 1))
    return table


def _next_first(match: Match) -> PlayerId | None:
    position, winners = match.position, match.record.winners
    if _is_crowded(position):  # A later seat has an edge, so the start goes round.
        first = position.options["first"]
        assert isinstance(first, int)
        return match.lineup[(first + 1) % position.seats]
    return match.lineup[winners[0]] if len(winners) == 1 and position.game.winner_starts else None
