"""Sitting down, leaving, names, and the order of the seats."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import filterfalse

from webapp.games.phrases import say
from webapp.games.protocol import Level
from webapp.games.registry import GAMES
from webapp.tables import names, playing_apart
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game.state import Turns
from webapp.tables.notes import Noted, note_on
from webapp.tables.refusals import NotAllowed, Refusal
from webapp.tables.seats import access, rights
from webapp.tables.seats.players import Bot, OpenSeat, Person, Player, StandIn, renamed
from webapp.tables.table import MOST_PLAYERS, Table

# Sitting down


def join(table: Table, phone: Phone, name: str, someone_else: bool = False) -> Table:
    """Take a seat: in the next game, if one is under way. A second tap changes nothing.

    A phone that comes back is the person that it was, unless it says that it is someone else.
    """
    if phone in table.phones:
        return table
    usual = returning(table, phone)
    if usual and someone_else and names.alike(usual.name, name):
        name = ""  # The form came with that person's name filled in.
    person = left_as(table, phone, name) or (None if someone_else else usual)
    if waiting := next((player for player in table.players if player.open), None):
        fresh = Person(id=waiting.id, name=waiting.name, phone=phone)
        person = person or fresh.but(newcomer=_is_newcomer(table, phone))
        table = _in_place_of(table, waiting, person.but(name=waiting.name))
        table = rename(table, phone, {person.id: names.tidy(name) or person.name}, quietly=True)
        return playing_apart.returned(table, phone).announced(table.note_by(phone, Noted.SAT_DOWN))
    table = _making_way_for(table, phone)
    table = seat_again(table, person, name) if person else seat_person(table, name, phone)
    kind = Noted.CAME_LATE if table.playing else Noted.SAT_DOWN
    return table.signalled(table.note_by(phone, kind))


def returning(table: Table, phone: Phone) -> Person | None:
    """The earliest of those who left their seats on this phone."""
    known = [person for person in table.unseated if person.phone == phone]
    return min(known, key=lambda each: each.id, default=None)


def left_as(table: Table, phone: Phone, name: str) -> Person | None:
    """Whoever left a seat on this phone under that name, or one like it.

    An earlier release did not keep whose phone was whose, so there the name has to be enough.
    """
    if not names.tidy(name) or names.is_placeholder(name):
        return None
    named = [person for person in reversed(table.unseated) if names.alike(person.name, name)]
    if own := [person for person in named if person.phone == phone]:
        return own[0]
    if not (rights.is_regular(table, phone) or phone in table.access.former_phones):
        return None
    records = table.standings.records()
    taken = {records.get(each.id, each.id) for each in table.people if each.phone}
    free = (each for each in named if records.get(each.id, each.id) not in taken)
    person = next(free, None)
    return person and person.but(phone=phone, newcomer=_is_newcomer(table, phone))


def has_room_for(table: Table, phone: Phone) -> bool:
    players = _making_way_for(table, phone).players
    return len(players) < MOST_PLAYERS or any(player.open for player in players)


def admit(table: Table, phone: Phone, name: str) -> Table:
    """Someone has been let in. At a full table they belong all the same, and can watch."""
    if has_room_for(table, phone):
        return join(table, phone, name)
    table = table.but(access=table.access.letting_in({phone}))
    if returning(table, phone):
        return table
    table, person = new_person(table, name, phone)
    return table.with_person(person)


def add_player(table: Table, phone: Phone, name: str) -> Table:
    """Seat someone who shares this phone."""
    rights.require_seated(table, phone)
    known = left_as(table, phone, name)
    return seat_again(table, known, name) if known else seat_person(table, name, phone)


def seat_person(table: Table, name: str, phone: Phone | None) -> Table:
    """With no phone, they will come by a link."""
    return _seated(*new_person(table, name, phone))


def seat_again(table: Table, person: Person, name: str = "") -> Table:
    """One of the table's people who has no seat."""
    return _seated(table, person.but(name=_free_name(table, names.tidy(name) or person.name)))


def in_seat_of(table: Table, leaving: Player, person: Person, name: str) -> Table:
    """On the same phone, and in the same place in the order of play."""
    others = [each.name for each in table.players if each.id != leaving.id]
    person = person.but(name=names.distinct(name, others, table.players.index(leaving) + 1))
    turns = table.series.turns_of(person.id).but(joined_after=table.games_dealt)
    table = table.with_series(turns=table.series.turns | {person.id: turns})
    table = table.with_players(person if each.id == leaving.id else each for each in table.players)
    if leaving.id in table.next_game.in_lobby:
        table = table.with_next_game(in_lobby=table.next_game.in_lobby | {person.id})
    return _without(table, leaving)


def new_person(table: Table, name: str, phone: Phone | None) -> tuple[Table, Person]:
    newcomer = bool(phone and _is_newcomer(table, phone))
    person = Person(
        id=_next_id(table), name=_free_name(table, name), phone=phone, newcomer=newcomer
    )
    return access.with_room_for_a_person(table).but(ids_given=person.id + 1), person


def _is_newcomer(table: Table, phone: Phone) -> bool:
    """Whoever opens a table is a regular at once."""
    return bool(table.people) and not rights.is_regular(table, phone)


def _in_place_of(table: Table, waiting: Player, person: Person) -> Table:
    """A game may have been dealt to the open seat, under an id that this person does not have."""
    table = table.with_players(person if each is waiting else each for each in table.players)
    turns = dict(table.series.turns)
    dealt = turns.pop(waiting.id, Turns())
    turns[person.id] = dealt if dealt.last_game else turns.get(person.id, dealt)
    table = table.with_series(turns=turns)
    if not (match := table.playing):
        return table
    lineup = tuple(person.id if each == waiting.id else each for each in match.lineup)
    yet_to_look = table.this_game.yet_to_look - {waiting.id} | {person.id}
    return table.but(match=match.but(lineup=lineup)).with_this_game(yet_to_look=yet_to_look)


def _making_way_for(table: Table, phone: Phone) -> Table:
    """Filling the seats cannot keep a regular from theirs: the latest newcomer or bot gives way."""
    if len(table.players) < MOST_PLAYERS or phone in table.phones:
        return table
    if not rights.is_regular(table, phone):
        return table
    spare = [
        each
        for each in table.players
        if rights.came_before(table, phone, each) and (not each.person or each.person.newcomer)
    ]
    latest = max(filterfalse(table.is_playing, spare), key=lambda each: each.id, default=None)
    return _without(table, latest) if latest else table


def add_bot(table: Table, phone: Phone, level: Level) -> Table:
    rights.require_host(table, phone)
    name = names.for_opponent(level, [player.name for player in table.players])
    return _seated(table, Bot(id=_next_id(table), name=name, bot=level))


def with_open_seats(table: Table) -> Table:
    """Apart, a game can start before the others have opened its link."""
    fewest = GAMES[table.preferences.game].seats[0]
    while table.preferences.apart and len(table.players) < fewest:
        table = _seated(table, OpenSeat(id=_next_id(table), name=_free_name(table, "")))
    return table


def _next_id(table: Table) -> PlayerId:
    return PlayerId(table.ids_given)


def _free_name(table: Table, typed: str) -> str:
    return names.distinct(typed, [each.name for each in table.players], len(table.players) + 1)


def _seated(table: Table, player: Player) -> Table:
    if len(table.players) == MOST_PLAYERS:
        raise Refusal(say("The table is full: it seats %(most)d.", most=MOST_PLAYERS))
    turns = table.series.turns_of(player.id).but(joined_after=table.games_dealt)
    table = table.with_series(turns=table.series.turns | {player.id: turns})
    table = table.but(ids_given=max(table.ids_given, player.id + 1))
    table = table.with_players((*table.players, player))
    if player.phone and table.match and not table.playing:
        return table.with_next_game(in_lobby=table.next_game.in_lobby | table.ids_on(player.phone))
    return table


# Names


def rename(
    table: Table, phone: Phone, typed: Mapping[PlayerId, str], quietly: bool = False
) -> Table:
    """All at once, so that two players can trade names."""
    changed = [each for each in map(table.player, typed) if not _keeps_name(each, typed[each.id])]
    for player in changed:
        if player.phone != phone and not rights.may_host(table, phone):
            raise NotAllowed(say("Only the host can rename a player on another phone."))
        rights.require_to_manage(table, phone, player)
    taken = [player.name for player in table.players if player not in changed]
    for player in changed:
        number = [each.id for each in table.players].index(player.id) + 1
        taken.append(name := names.distinct(typed[player.id], taken, number))
        if name != player.name:
            note = note_on(player, Noted.RENAMED, name)
            table = table.with_player(renamed(player, name))
            table = table.logged(note) if table.is_playing(player) and not quietly else table
            if player.phone not in (None, phone):
                table = table.signalled(note.but(kind=Noted.RENAMED_BY_HOST))
    return _with_names_on_record(table) if changed else table


def _keeps_name(player: Player, typed: str) -> bool:
    return typed == player.name or (not typed and names.is_made_up(player.name))


def _with_names_on_record(table: Table) -> Table:
    if not (match := table.match):
        return table
    on_record = dict(zip(match.lineup, match.record.players, strict=True))
    # A finished game keeps its players. Only one who had no name in it can still be given one.
    current = on_record | {
        each.id: each.name
        for each in table.players
        if table.playing or names.is_placeholder(on_record.get(each.id, ""))
    }
    shown = [current[player_id] for player_id in match.lineup]
    if shown != names.seat_names(shown):
        return table  # The name of someone who has left stays theirs in the game that they played.
    return table.but(match=match.but(record=replace(match.record, players=tuple(shown))))


# The seats


def set_level(table: Table, phone: Phone, player_id: PlayerId, level: Level) -> Table:
    rights.require_host(table, phone)
    player = table.player(player_id)
    if not isinstance(player, Bot | StandIn):
        raise Refusal(say("%(name)s is not a bot.", name=player.name))
    rights.require_to_manage(table, phone, player)
    table.require_between_games()
    is_unnamed = names.opponent_level(player.name) or player.name in names.FORMER_BOTS
    if isinstance(player, Bot) and is_unnamed and level != player.bot:
        return as_opponent(table, player, level)
    return table.with_player(player.but(bot=level))


def as_opponent(table: Table, bot: Bot, level: Level) -> Table:
    """Another level is someone else, who has none of tonight's wins or places, nor any run."""
    name = names.for_opponent(level, [each.name for each in table.players if each.id != bot.id])
    wins = {who: won for who, won in table.series.wins.items() if who != bot.id}
    ahead = {who: rivals for who, rivals in table.series.ahead_of.items() if who != bot.id}
    table = table.with_series(wins=wins, ahead_of=ahead, streak=None)
    table = table.with_player(bot.but(name=name, bot=level))
    return _with_names_on_record(table) if table.playing else table


def remove(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    """Leaving a seat is not leaving the table. Being removed from a phone's last one is."""
    seated = table.find(player_id)
    player = seated or table.person(player_id)
    rights.require_to_manage(table, phone, player)
    if phone not in (player.phone, table.host):
        playing_apart.require_missed(table, player)
    if table.is_playing(player):
        raise Refusal(say("%(name)s is in the middle of a game.", name=player.name))
    by, by_name = table.speaker_for(phone), table.name_of(phone)
    table = _without(table, player) if seated else table
    if player.phone in (None, phone):
        has_audience = player.phone and table.phones - {phone}
        return table.signalled(note_on(player, Noted.LEFT)) if has_audience else table
    assert player.phone
    table = table.signalled(note_on(player, Noted.REMOVED, by_name))
    theirs = access.people_of(table, player.phone)
    if player.phone in table.phones or not all(rights.came_before(table, phone, p) for p in theirs):
        return table
    return access.kept_out(table, player.phone, by)


def _without(table: Table, player: Player) -> Table:
    table = table.with_players(each for each in table.players if each.id != player.id)
    table = table.but(requests=tuple(each for each in table.requests if each.player != player.id))
    if player.phone and player.phone not in table.phones:
        table = access.in_use_until(table, table.changed_at)
    if table.next_game.first == player.id:
        table = table.with_next_game(first=None)
    has_played = table.series.turns_of(player.id).last_game
    if not (player.person and has_played):
        turns = {who: each for who, each in table.series.turns.items() if who != player.id}
        table = table.with_series(turns=turns)
    # A name that was added on a phone and never played is a slip, and not one of its people.
    is_last_on_phone = player.phone and player.phone not in table.phones
    if (person := player.person) and (has_played or is_last_on_phone or person.ousted):
        return table.with_person(person.but(link=None))
    return table


def move_up(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    """One place earlier in the order of play. The table is round, so the first goes last."""
    rights.require_host(table, phone)
    rights.require_trusted(table, phone)
    table.require_between_games()
    players = list(table.players)
    index = players.index(table.player(player_id))
    player = players.pop(index)
    players.insert(index - 1 if index else len(players), player)
    return table.with_players(players)
