"""Who is at the table, in what order, and what they will play."""

from collections.abc import Mapping
from dataclasses import replace

from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.protocol import Level, RuleError
from webapp.games.registry import GAMES
from webapp.tables import apart, names
from webapp.tables.notes import Note, Noted
from webapp.tables.refusals import NotAllowed, Refusal, Stale
from webapp.tables.table import MOST_PLAYERS, Pace, Phone, Player, PlayerId, Removal, Table

COUNTDOWNS = (0, 10, 20, 30, 60)
_REMOVALS_KEPT = 4
_BOT_NAMES = ("Cog", "Dynamo", "Gizmo", "Piston", "Ratchet", "Sprocket", "Widget", "Bolt", "Rivet")


def join(table: Table, phone: Phone, name: str) -> Table:
    """Take a seat: in the next game, if one is under way. A second tap changes nothing."""
    if phone in table.phones:
        return table
    if not (waiting := next((player for player in table.players if player.open), None)):
        table = seat(table, name, phone=phone)
        late = Note(kind=Noted.CAME_LATE, who=table.name_of(phone))
        return table.signalled(late) if table.playing else table
    table = table.with_player(waiting.but(phone=phone, open=False))
    table = apart.returned(rename(table, phone, {waiting.id: name}, quietly=True), phone)
    return table.announced(Note(kind=Noted.SAT_DOWN, who=table.name_of(phone)))


def with_open_seats(table: Table) -> Table:
    """Apart, a game can start before the others have opened its link."""
    while table.apart and len(table.players) < GAMES[table.game].seats[0]:
        table = seat(table, "")
        table = table.with_player(table.players[-1].but(open=True))
    return table


def add_player(table: Table, phone: Phone, name: str) -> Table:
    """Seat someone who shares this phone."""
    table.require_seated(phone)
    return seat(table, name, phone=phone)


def add_bot(table: Table, phone: Phone, level: Level) -> Table:
    table.require_host(phone)
    taken = {player.name for player in table.players}
    return seat(table, next((name for name in _BOT_NAMES if name not in taken), "Bot"), bot=level)


def seat(table: Table, name: str, phone: Phone | None = None, bot: Level | None = None) -> Table:
    if len(table.players) == MOST_PLAYERS:
        raise Refusal(say("The table is full: it seats %(most)d.", most=MOST_PLAYERS))
    name = names.distinct(name, [each.name for each in table.players], len(table.players) + 1)
    player = Player(id=PlayerId(table.ids_given), name=name, phone=phone, bot=bot)
    player = player.but(joined_after=table.match.number if table.match else 0)
    table = table.but(ids_given=table.ids_given + 1).with_players((*table.players, player))
    if phone and table.match and not table.playing:
        return table.but(in_lobby=table.in_lobby | {phone})
    return table


def may_edit(table: Table, phone: Phone, player: Player) -> bool:
    return player.phone == phone or table.may_host(phone)


def rename(
    table: Table, phone: Phone, typed: Mapping[PlayerId, str], quietly: bool = False
) -> Table:
    """All at once, so that two players can trade names."""
    changed = [each for each in map(table.player, typed) if not _keeps_name(each, typed[each.id])]
    if not all(may_edit(table, phone, player) for player in changed):
        raise NotAllowed(say("Only the host can rename a player on another phone."))
    taken = [player.name for player in table.players if player not in changed]
    for player in changed:
        number = [each.id for each in table.players].index(player.id) + 1
        taken.append(name := names.distinct(typed[player.id], taken, number))
        if name != player.name:
            note = Note(kind=Noted.RENAMED, who=player.name, detail=name)
            table = table.with_player(player.but(name=name))
            table = table.logged(note) if _is_playing(table, player) and not quietly else table
            if player.phone not in (None, phone):
                table = table.signalled(note.but(kind=Noted.RENAMED_BY_HOST))
    return _with_names_on_record(table) if changed else table


def _keeps_name(player: Player, typed: str) -> bool:
    return typed == player.name or (not typed and names.is_placeholder(player.name))


def _with_names_on_record(table: Table) -> Table:
    if not (match := table.match):
        return table
    on_record = dict(zip(match.lineup, match.record.players, strict=True))
    current = on_record | {player.id: player.name for player in table.players}
    shown = [current[player_id] for player_id in match.lineup]
    if shown != names.seat_names(shown):
        return table  # The name of someone who has left stays theirs in the game that they played.
    return table.but(match=match.but(record=replace(match.record, players=tuple(shown))))


def _is_playing(table: Table, player: Player) -> bool:
    return bool(table.playing and player.id in table.playing.lineup)


def set_level(table: Table, phone: Phone, player_id: PlayerId, level: Level) -> Table:
    table.require_host(phone)
    player = table.player(player_id)
    if not player.bot:
        raise Refusal(say("%(name)s is not a bot.", name=player.name))
    require_between_games(table)
    return table.with_player(player.but(bot=level))


def remove(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    player = table.player(player_id)
    if player.phone != phone:
        table.require_host(phone)
    if phone not in (player.phone, table.host):
        apart.require_missed(table, player)
    if _is_playing(table, player):
        raise Refusal(say("%(name)s is in the middle of a game.", name=player.name))
    by = table.name_of(phone)
    table = table.with_players(each for each in table.players if each is not player)
    if player.phone not in (None, phone):
        table = table.signalled(Note(kind=Noted.REMOVED, who=player.name, detail=by))
    elif player.phone and table.phones - {phone}:
        table = table.signalled(Note(kind=Noted.LEFT, who=player.name))
    if player.phone and player.phone not in table.phones | {phone}:
        removals = (*table.removals, Removal(phone=player.phone, by=by))
        table = table.but(removals=removals[-_REMOVALS_KEPT:])
    request = table.request if table.request and table.request.player != player.id else None
    return table.but(request=request, first=None if table.first == player.id else table.first)


def move_up(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    """One place earlier in the order of play. The table is round, so the first goes last."""
    table.require_host(phone)
    require_between_games(table)
    players = list(table.players)
    index = players.index(table.player(player_id))
    player = players.pop(index)
    players.insert(index - 1 if index else len(players), player)
    return table.with_players(players)


def choose_game(table: Table, phone: Phone, game: str) -> Table:
    table.require_host(phone)
    return with_game(table, game)


def with_game(table: Table, game: str) -> Table:
    require_between_games(table)
    if game not in GAMES:
        raise Refusal(say("There is no such game."))
    return table if game == table.game else table.but(game=game, ready=frozenset(), first=None)


def set_options(table: Table, phone: Phone, options: Mapping[str, object]) -> Table:
    """Change some of the chosen game's options, and leave the rest."""
    table.require_host(phone)
    require_between_games(table)
    game = GAMES[table.game]
    chosen = game.change_options(table.options.get(table.game, {}), dict(options))
    try:
        Position.opening(game, game.seats[0], chosen)
    except RuleError as error:
        raise Refusal(str(error)) from None
    return table.but(options={**table.options, table.game: chosen})


def set_first(table: Table, phone: Phone, player_id: PlayerId | None) -> Table:
    table.require_host(phone)
    require_between_games(table)
    return table.but(first=None if player_id is None else table.player(player_id).id)


def set_countdown(table: Table, phone: Phone, seconds: int) -> Table:
    table.require_host(phone)
    if seconds not in COUNTDOWNS:
        raise Refusal(say("Choose one of the countdowns on offer."))
    return table.but(countdown=seconds)


def allow_hints(table: Table, phone: Phone, allowed: bool) -> Table:
    table.require_host(phone)
    return table.but(hints=allowed)


def set_pace(table: Table, phone: Phone, pace: Pace) -> Table:
    table.require_host(phone)
    return table.but(pace=pace)


def show_claims(table: Table, phone: Phone, shown: bool) -> Table:
    table.require_host(phone)
    return table.but(show_claims=shown)


def set_apart(table: Table, phone: Phone, wanted: bool) -> Table:
    require_between_games(table)
    return apart.switch(table, phone, wanted)


def require_between_games(table: Table) -> None:
    if table.playing:
        raise Stale(say("The cards have already been dealt."))
