"""Those who are out, and watchers, guess whether each claim is true. The game never waits."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from webapp.games.phrases import say
from webapp.tables.identity import Phone
from webapp.tables.names import tidy
from webapp.tables.notes import Guess, Note, Noted
from webapp.tables.refusals import NotAllowed, Refusal, Stale
from webapp.tables.table import Match, Table

MOST_GUESSES = 1000


class Reader(NamedTuple):
    #: Empty for a watcher who has never given one.
    name: str
    right: int
    guesses: int
    #: Right most often, and of those, wrong least often. Nobody is, if no guess was right.
    best: bool
    mine: bool


def is_onlooker(table: Table, match: Match, phone: Phone) -> bool:
    still_in = match.position.game.still_in(match.position.state)
    playing = {match.lineup[seat] for seat in still_in}
    return not any(player.id in playing for player in table.players_on(phone))


def guess(table: Table, phone: Phone, prompt: str, bluff: bool, name: str) -> Table:
    """A phone's first guess at a claim is the one that counts."""
    match = table.game_in_play()
    if not is_onlooker(table, match, phone):
        raise NotAllowed(say("Guessing is for those who are out or watching."))
    claim = match.position.game.open_claim(match.position.state)
    if not claim or prompt != match.prompt:
        raise Stale(say("Too late: that claim has been settled."))
    if guessed_bluff(table, match, phone) is not None:
        return table
    if sum(note.guess is not None for note in match.notes) >= MOST_GUESSES:
        raise Refusal(say("This game has all the guesses that it can keep."))
    made = Guess(phone=phone, prompt=prompt, bluff=bluff, right=bluff != claim[1])
    by = table.speaker_for(phone) if phone in table.phones else None
    note = Note(kind=Noted.GUESSED, player=by, who=table.name_of(phone) or tidy(name), guess=made)
    return table.but(match=match.but(notes=(*match.notes, note)))


def _made_on(table: Table, match: Match, phone: Phone) -> Iterator[Guess]:
    """Latest first. A player's guesses follow them to a new phone; a watcher is only a phone."""
    here = table.ids_on(phone)
    for note in reversed(match.notes):
        if note.guess and (note.guess.phone == phone or note.player in here):
            yield note.guess


def has_guessed(table: Table, match: Match, phone: Phone) -> bool:
    return any(_made_on(table, match, phone))


def guessed_bluff(table: Table, match: Match, phone: Phone) -> bool | None:
    """What a phone said of the claim that is open, if anything."""
    latest = next(_made_on(table, match, phone), None)
    return latest.bluff if latest and latest.prompt == match.prompt else None


def readers(table: Table, match: Match, phone: Phone) -> tuple[Reader, ...]:
    """Once the game is over: everyone who guessed, best first."""
    if not match.record.over:
        return ()
    made = [(note, note.guess) for note in match.notes if note.guess]
    sat_as = {guess.phone: note.player for note, guess in made if note.player is not None}
    names: dict[object, str] = {}
    tries, hits = Counter[object](), Counter[object]()
    for note, guess in made:
        who = sat_as.get(guess.phone, guess.phone) if note.player is None else note.player
        names[who] = note.who
        tries[who] += 1
        hits[who] += guess.right
    best = max(((hits[each], -tries[each]) for each in +hits), default=None)
    mine = {sat_as.get(phone, phone), *table.ids_on(phone)}
    return tuple(
        Reader(names[it], hits[it], tries[it], (hits[it], -tries[it]) == best, it in mine)
        for it in sorted(names, key=lambda each: (-hits[each], tries[each]))
    )
