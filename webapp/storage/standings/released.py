"""The standings of a table from before tables remembered people, recounted from its games."""

from collections.abc import Iterator, Sequence
from typing import cast

from webapp.tables import names
from webapp.tables.identity import PlayerId
from webapp.tables.next_game.state import Turns
from webapp.tables.seats.players import Person
from webapp.tables.standings import scores
from webapp.tables.standings.past import Finished, Past, as_played
from webapp.tables.standings.state import Correction, JoinedRecords, Standings
from webapp.tables.state import TableState


def with_its_past(table: TableState, games: Sequence[Finished]) -> TableState:
    """Those who played and left become its people, though their phones are not known."""
    if table.practice:
        return table
    known_as: dict[PlayerId, list[str]] = {}
    played: dict[PlayerId, set[int]] = {}
    for game in games:
        for who, name in zip(cast(list[PlayerId], game.lineup), game.names, strict=True):
            known_as.setdefault(who, []).append(name)
            played.setdefault(who, set()).add(game.number)
    gone = [
        Person(id=who, name=used[-1])
        for who, used in known_as.items()
        if not table.find(who) and used[0] not in names.FORMER_BOTS
    ]
    turns = {each.id: Turns(last_game=max(played[each.id])) for each in gone}
    series = table.series.but(
        turns=table.series.turns | turns, games_before=games[-1].number if games else 0
    )
    table = table.but(unseated=tuple(gone), series=series)
    joined = enumerate(_namesakes(table, known_as, played), 1)
    corrections = tuple(Correction(number=number, change=each) for number, each in joined)
    standings = Standings(corrections=corrections, corrections_made=len(corrections))
    totals = scores.totalled(as_played(table.but(standings=standings), Past(games)))
    return table.but(standings=standings.but(totals=totals))


def _namesakes(
    table: TableState, known_as: dict[PlayerId, list[str]], played: dict[PlayerId, set[int]]
) -> Iterator[JoinedRecords]:
    """Sitting down again under a name brought its record back, unless the two had met.

    A made-up name proves nothing, and nor does one that its owner had given up before they left.
    """
    gone = {person.id for person in table.unseated}
    left_as: dict[str, PlayerId] = {}
    for person in sorted(table.people, key=lambda each: (each.id not in gone, each.id)):
        theirs = played.setdefault(person.id, set())
        for name in dict.fromkeys([*known_as.get(person.id, ()), person.name]):
            earlier = left_as.get(key := names.as_read(name))
            if earlier is not None and earlier < person.id and not played[earlier] & theirs:
                theirs |= played[left_as.pop(key)]
                yield JoinedRecords(extra=earlier, into=person.id)
        if person.id in gone and not names.is_placeholder(person.name):
            left_as[names.as_read(person.name)] = person.id
