"""Setting a table for the way that its people play today. The same people keep the same table."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum, auto

from webapp.games.protocol import Level
from webapp.games.registry import GAMES
from webapp.tables import names, playing_apart
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.next_game import preferences, rematch
from webapp.tables.refusals import Refusal
from webapp.tables.seats import asking, rights, seating
from webapp.tables.seats.players import Bot
from webapp.tables.standings import opponents
from webapp.tables.state import TableState
from webapp.tables.table import Table
from webapp.tables.views.listing import Listing

_BOTS_AT_A_BIG_TABLE = 3


class Company(StrEnum):
    """Only how the lobby is filled: any table can become any mix."""

    ONE_PHONE = auto()
    OWN_PHONES = auto()
    COMPUTER = auto()
    APART = auto()


# Which table


def usual_table(
    tables: Sequence[Listing], phone: Phone, company: Company, game: str
) -> Code | None:
    """The latest that suits, of those that have company if any does."""
    suited = [
        (len(table.people) > 1 and company is not Company.COMPUTER, each.at, each.code)
        for each in tables
        if (table := each.seating) and each.put_away_with is None and _suits(table, phone, company)
        # A game in play is gone back to if it is what was asked for, and is otherwise left alone.
        if not each.playing
        or (each.game, _company_at(table)) == (game, company)
        or bots_are_in_the_way(table, company)
        # So is an invitation, whose link may have been sent.
        if each.number or not table.preferences.apart or company is Company.APART
    ]
    return max(suited)[-1] if suited else None


def bots_are_in_the_way(table: TableState, company: Company) -> bool:
    """For a table with a game in play. Leaving this one alone would split its people's record."""
    alone = _company_at(table) is Company.COMPUTER
    return alone and company is not Company.COMPUTER and len(table.people) > 1


def _suits(table: TableState, phone: Phone, company: Company) -> bool:
    """A party at which this phone was a guest is not its own to go on with."""
    if table.practice or table.standings.moved_to or table.access.deleted:
        return False
    if phone not in table.phones or not rights.is_regular(table, phone):
        return False
    people = [each for each in table.players if each.person]
    if all(each.phone == phone for each in people):
        return True
    if company is Company.COMPUTER:
        return False
    return len(people) == 2 or (company is not Company.ONE_PHONE and phone == table.host)


def _company_at(table: TableState) -> Company:
    if table.preferences.apart:
        return Company.APART
    if len(table.phones) > 1:
        return Company.OWN_PHONES
    people = sum(bool(each.person) for each in table.players)
    return Company.ONE_PHONE if people > 1 else Company.COMPUTER


# Setting it


def set_for(
    table: Table,
    phone: Phone,
    company: Company,
    game: str,
    known: Sequence[str],
    tables: Sequence[Listing] = (),
) -> Table:
    """An empty table, or one that suits. `known` are the phone's names, and `tables` its own."""
    if table.playing:
        return table
    if not table.players:
        table = seating.seat_person(table, known[0] if known else "", phone)
    if table.match:
        table = rematch.go_to_lobby(table, phone, wanted=True)
    other_game, table = game != table.preferences.game, preferences.with_game(table, game)
    # It is the host's choice, and is not turned off behind the back of someone who is away.
    with suppress(Refusal):
        table = playing_apart.choose(table, phone, wanted=company is Company.APART)
    table = table.with_next_game(inviting=company is Company.OWN_PHONES)
    if elsewhere := [each for each in table.players if each.person and each.phone != phone]:
        if company is Company.ONE_PHONE:
            return asking.ask(table, phone, elsewhere[0].id, patience=0)
        return table
    if company is Company.COMPUTER:
        others = (each.seating for each in tables if each.seating and each.code != table.code)
        carried = opponents.carried_in(table, phone, others)
        table = table.but(standings=table.standings.but(duels_elsewhere=carried))
        return _against_bots(table, phone, afresh=other_game)
    return _among_people(table, phone, known, together=company is Company.ONE_PHONE)


def _against_bots(table: Table, phone: Phone, afresh: bool) -> Table:
    """Whoever shared the phone leaves their seat, and keeps their record."""
    game, mine = GAMES[table.preferences.game], table.players_on(phone)
    for player in sorted(mine, key=lambda each: each.id)[1:]:
        table = seating.remove(table, phone, player.id)
    bots = [each for each in table.players if isinstance(each, Bot)]
    if bots and not afresh:
        return table
    wanted = min(_BOTS_AT_A_BIG_TABLE, (game.usual_seats or game.seats[-1]) - 1)
    for bot in bots[wanted:]:
        table = seating.remove(table, phone, bot.id)
    duels = opponents.of_person(table, table.speaker_for(phone))
    last = max(duels, key=lambda each: (each.game == game.name, each.last_at), default=None)
    if last and (last.game == game.name or not bots):
        level = last.level
        table = against(table, phone, level)
    else:
        level = bots[0].bot if bots else Level.EASY
    for _ in range(wanted - len(bots)):
        table = seating.add_bot(table, phone, level)
    return table if bots else table.preferring(hints=True)


def against(table: Table, phone: Phone, level: Level) -> Table:
    """Every bot becomes that opponent."""
    for bot in [each for each in table.players if isinstance(each, Bot)]:
        table = seating.set_level(table, phone, bot.id, level)
    return table


def _among_people(table: Table, phone: Phone, known: Sequence[str], together: bool) -> Table:
    first, *rest = table.players_on(phone)
    leaving = [] if rest else [each for each in table.players if each.id != first.id]
    if not (together or table.match):  # An earlier tap put them there.
        leaving += rest
    if any(isinstance(each, Bot) for each in leaving):  # Hints came with them.
        table = table.preferring(hints=False)
    for player in leaving:
        table = seating.remove(table, phone, player.id)
    while together and len(table.players_on(phone)) < GAMES[table.preferences.game].seats[0]:
        left = [each for each in table.unseated if each.phone == phone]
        latest = max(left, key=lambda each: table.series.turns_of(each.id).last_game, default=None)
        table = seating.seat_again(table, latest) if latest else add_player(table, phone, known)
    return table


def add_player(table: Table, phone: Phone, known: Sequence[str]) -> Table:
    """Under the next name that the phone remembers, of those that nobody seated has."""
    later = known[len(table.players_on(phone)) :]
    free = (name for name in later if not any(names.alike(name, it.name) for it in table.players))
    return seating.add_player(table, phone, next(free, ""))
