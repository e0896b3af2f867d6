"""A night's games, summed: who came where, and who lied, called and guessed best."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from webapp.tables.identity import PlayerId
from webapp.tables.standings.past import Finished, Who
from webapp.tables.standings.places import ahead_of, ranked
from webapp.tables.standings.state import Award, Honour, Placed, Podium
from webapp.tables.table import Table

_FINISHES_KEPT = 4


def tonights(table: Table, as_played: Sequence[Finished]) -> list[Finished]:
    own = (game for game in as_played if game.code == table.code)
    return [game for game in own if game.number > table.series.games_before and game.counts]


def podium_of(table: Table, as_played: Sequence[Finished]) -> Podium | None:
    """None if no game has counted tonight."""
    if not (games := tonights(table, as_played)):
        return None
    return Podium(games=len(games), placed=_placed(games), awards=tuple(_awards(table, games)))


def _placed(games: Sequence[Finished]) -> tuple[Placed, ...]:
    played = defaultdict[Who, list[tuple[Finished, int]]](list)
    for game in games:
        for seat, who in enumerate(game.lineup):
            if seat not in game.result.bots:
                played[who].append((game, seat))
    merits = [
        (
            sum(who in game.winners for game, _ in theirs),
            sum(ahead_of(game.result.places, seat) for game, seat in theirs),
        )
        for who, theirs in played.items()
    ]
    placed = (
        Placed(
            who=who,
            place=place,
            wins=wins,
            played=len(theirs),
            finishes=tuple(_finish(*each) for each in theirs[-_FINISHES_KEPT:]),
        )
        for (who, theirs), (wins, _), place in zip(
            played.items(), merits, ranked(merits), strict=True
        )
    )
    return tuple(sorted(placed, key=lambda each: each.place))


def _finish(game: Finished, seat: int) -> int:
    return game.result.places[seat] if game.result.places else int(seat in game.result.winners)


def _awards(table: Table, games: Sequence[Finished]) -> Iterator[Award]:
    """Each goes to whoever did it most often, and of those, to whoever took fewest tries."""
    records = table.standings.records()
    tallies = {honour: dict[PlayerId, tuple[int, int]]() for honour in Honour}
    for honour, who, times, tries in (each for game in games for each in _deeds(game)):
        if not isinstance(who, str):
            person = records.get(who, who)
            had = tallies[honour].get(person, (0, 0))
            tallies[honour][person] = had[0] + times, had[1] + tries
    for honour, tally in tallies.items():
        best = max(tally.values(), key=lambda each: (each[0], -each[1]), default=(0, 0))
        if best[0]:
            holders = tuple(who for who, theirs in tally.items() if theirs == best)
            yield Award(honour=honour, holders=holders, times=best[0], out_of=best[1])


def _deeds(game: Finished) -> Iterator[tuple[Honour, Who, int, int]]:
    """A result's habits already leave out what a bot did in someone's seat."""
    if bluffing := game.result.bluffing:
        for who, habits in zip(game.lineup, bluffing.habits, strict=True):
            yield Honour.LIAR, who, habits.bluffs, habits.claims
            yield Honour.CALLER, who, habits.right_calls, habits.calls
    for person, (right, guesses) in game.result.guesses.items():
        yield Honour.READER, person, right, guesses
