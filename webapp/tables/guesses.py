"""Those who are out, and watchers, guess whether each claim is true. The game never waits."""

from collections import Counter
from typing import NamedTuple

from webapp.games.phrases import say
from webapp.tables.names import tidy
from webapp.tables.notes import Guess, Note, Noted
from webapp.tables.refusals import NotAllowed, Refusal, Stale
from webapp.tables.table import Match, Phone, Table

MOST_GUESSES = 1000


class Reader(NamedTuple):
    #: Empty for a watcher who has never given one.
    name: str
    right: int
    guesses: int


def is_onlooker(table: Table, match: Match, phone: Phone) -> bool:
    still_in = match.position.game.still_in(match.position.state)
    playing = {match.lineup[seat] for seat in still_in}
    return not any(player.id in playing for player in table.players_on(phone))


def guess(table: Table, phone: Phone, prompt: str, bluff: bool, name: str = "") -> Table:
    """A phone's first guess at a claim is the one that counts."""
    match = table.game_in_play()
    if not is_onlooker(table, match, phone):
        raise NotAllowed(say("Guessing is for those who are out or watching."))
    claim = match.position.game.open_claim(match.position.state)
    if not claim or prompt != match.prompt:
        raise Stale(say("Too late: that claim has been settled."))
    if guessed_bluff(match, phone) is not None:
        return table
    if sum(note.guess is not None for note in match.notes) >= MOST_GUESSES:
        raise Refusal(say("This game has all the guesses that it can keep."))
    made = Guess(phone=phone, prompt=prompt, bluff=bluff, right=bluff != claim[1])
    note = Note(kind=Noted.GUESSED, who=table.name_of(phone) or tidy(name), guess=made)
    return table.but(match=match.but(notes=(*match.notes, note)))


def has_guessed(match: Match, phone: Phone) -> bool:
    return any(note.guess and note.guess.phone == phone for note in reversed(match.notes))


def guessed_bluff(match: Match, phone: Phone) -> bool | None:
    """What a phone said of the claim that is open, if anything."""
    prompt = match.prompt
    for note in reversed(match.notes):
        if note.guess and note.guess.prompt != prompt:
            break
        if note.guess and note.guess.phone == phone:
            return note.guess.bluff
    return None


def best_readers(match: Match) -> tuple[Reader, ...]:
    """Once the game is over: who was right most often, and of those, wrong least often."""
    if not match.record.over:
        return ()
    made = [(note.who, note.guess) for note in match.notes if note.guess]
    names = {guess.phone: name for name, guess in made}
    tries = Counter(guess.phone for _, guess in made)
    hits = Counter(guess.phone for _, guess in made if guess.right)
    best = max(((hits[phone], -tries[phone]) for phone in hits), default=None)
    return tuple(
        Reader(names[phone], hits[phone], tries[phone])
        for phone in hits
        if (hits[phone], -tries[phone]) == best
    )
