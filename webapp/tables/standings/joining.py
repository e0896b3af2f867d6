"""Joining two tables that the same people have played at, so that they have one rivalry again."""

from collections.abc import Iterator, Mapping

from webapp.games.phrases import say
from webapp.tables import names
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game.state import Turns
from webapp.tables.refusals import Refusal
from webapp.tables.seats import access, rights
from webapp.tables.seats.players import Person
from webapp.tables.standings import corrections
from webapp.tables.standings.past import Past
from webapp.tables.standings.state import JoinedRecords, JoinedTable
from webapp.tables.state import TableState
from webapp.tables.table import Table

_MOST_JOINED = 10


def may_be_joined(other: TableState, phone: Phone) -> bool:
    """One that has had others joined to it stays the place where they all count."""
    return corrections.may_correct(other, phone) and not other.standings.joined_tables


def shares_its_past(table: TableState, joined: TableState, phone: Phone) -> bool:
    """With the table's regulars, unless either table has removed them."""
    removed = phone in table.access.removed or phone in joined.access.removed
    return rights.is_regular(table, phone) and not removed


def has_taken_in(table: Table, other: Table) -> bool:
    joined = table.standings.joined_tables
    return any((each.code, each.opened_at) == (other.code, other.opened_at) for each in joined)


def join(table: Table, phone: Phone, other: Table) -> Table:
    """The other's regulars become regulars here. Of its other people, only the records come."""
    rights.require_regular(table, phone)
    if has_taken_in(table, other):
        return table
    if other.code == table.code or not (other.games_over and may_be_joined(other, phone)):
        raise Refusal(say("That table cannot be joined to this one."))
    if other.playing:
        raise Refusal(say("Finish the game at the other table first."))
    people = _on_the_same_phones(table, other)
    strangers = [each for each in other.people if each.id not in people]
    crowded = len(table.people) + len(strangers) > access.MOST_PEOPLE
    if crowded or len(table.standings.joined_tables) >= _MOST_JOINED:
        raise Refusal(say("This table has all the corrections that it can keep."))
    namesakes = dict(_namesakes(table, strangers, people))
    for person in strangers:
        people[person.id] = PlayerId(table.ids_given)
        table = _with_guest(table, other, person)
    joined = JoinedTable(
        code=other.code,
        opened_at=other.opened_at,
        games=other.games_over,
        people=people,
        added=frozenset(people[each.id] for each in strangers),
    )
    table = corrections.made(table, phone, joined)
    same = {extra: people[into] for extra, into in other.standings.records().items()} | namesakes
    for extra, into in same.items():
        table = corrections.made(table, phone, JoinedRecords(extra=people[extra], into=into))
    return table


def _on_the_same_phones(table: Table, other: Table) -> dict[PlayerId, PlayerId]:
    """Known by their name, or by being the only one who plays from that phone."""
    people: dict[PlayerId, PlayerId] = {}
    for person in other.people:
        here, there = (
            [each for each in it.people if each.phone == person.phone and person.phone]
            for it in (table, other)
        )
        for each in here:
            same = len(here) == len(there) == 1 or names.alike(each.name, person.name)
            if same and each.id not in people.values():
                people.setdefault(person.id, each.id)
    return people


def _namesakes(
    table: Table, strangers: list[Person], known: Mapping[PlayerId, PlayerId]
) -> Iterator[tuple[PlayerId, PlayerId]]:
    """Regulars of both under one name, as when a couple shared a phone at only one of them."""
    taken = set(known.values())
    regulars = {
        names.as_read(each.name): each.id
        for each in reversed(table.people)
        if not (each.newcomer or each.id in taken or names.is_placeholder(each.name))
    }
    for person in strangers:
        if not person.newcomer and (name := names.as_read(person.name)) in regulars:
            yield person.id, regulars.pop(name)


def _with_guest(table: Table, other: Table, person: Person) -> Table:
    removed = person.phone in table.access.removed or person.phone in other.access.removed
    phone = None if person.newcomer or removed else person.phone
    guest = Person(id=PlayerId(table.ids_given), name=person.name, phone=phone)
    # As someone who has played, they are never forgotten.
    turns = table.series.turns | {guest.id: Turns(last_game=max(table.games_dealt, 1))}
    return table.with_person(guest).with_series(turns=turns).but(ids_given=guest.id + 1)


def parted(table: Table, joined: JoinedTable, past: Past) -> Table:
    """Those who came with the other table go again, unless they have sat down here since."""
    staying = {who for game in past.own for who in game.lineup}
    staying.update(*(each.people.values() for each in table.standings.joined_tables))
    gone = {each for each in joined.added - staying if not table.find(each)}
    kept = (
        each
        for each in table.standings.corrections
        if not (isinstance(it := each.change, JoinedRecords) and gone & {it.extra, it.into})
    )
    turns = {who: each for who, each in table.series.turns.items() if who not in gone}
    return table.with_series(turns=turns).but(
        unseated=tuple(each for each in table.unseated if each.id not in gone),
        standings=table.standings.but(corrections=tuple(kept)),
        requests=tuple(each for each in table.requests if each.player not in gone),
    )


def pointing(other: Table, at: Table | None) -> Table:
    """Where the other table's link leads its regulars. A rematch must not be dealt behind them."""
    if at and other.next_game.offer:
        other = other.with_next_game(offer=None)
    return other.but(standings=other.standings.but(moved_to=at.code if at else None))
