"""What people do to a game besides play it: pause, nudge, react, concede, end."""

from dataclasses import replace

from webapp.games.phrases import say
from webapp.games.protocol import Reaction, Seat
from webapp.tables import playing_apart
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game.dealing import with_record
from webapp.tables.notes import Note, Noted
from webapp.tables.refusals import Refusal, Stale
from webapp.tables.seats import rights
from webapp.tables.table import APART_PATIENCE, Match, Table
from webapp.tables.this_game.state import IgnoredWish, Pause, WishToEnd

REACTIONS = tuple(Reaction)
#: Seconds for which a wish to end the game waits for an answer.
END_PATIENCE = 30


def pause(table: Table, phone: Phone) -> Table:
    rights.require_there_for_the_deal(table, phone)
    return table.with_this_game(hold=Pause(by=table.speaker_for(phone)))


def resume(table: Table, phone: Phone) -> Table:
    rights.require_there_for_the_deal(table, phone)
    if not table.this_game.hold:
        return table
    return table.with_this_game(hold=None).signalled(table.note_by(phone, Noted.RESUMED))


def nudge(table: Table, phone: Phone) -> Table:
    rights.require_seated(table, phone)
    return playing_apart.nudged(table, phone).signalled(table.note_by(phone, Noted.NUDGED))


def react(table: Table, phone: Phone, reaction: str) -> Table:
    rights.require_seated(table, phone)
    if reaction not in REACTIONS:
        raise Refusal(say("Choose one of the reactions on offer."))
    return table.signalled(table.note_by(phone, Noted.REACTED, reaction))


def concede(table: Table, phone: Phone, number: int, seat: Seat) -> Table:
    rights.require_holder(table, phone, seat)
    match = _numbered(table, number)
    if len(match.lineup) != 2:
        raise Refusal(say("Only a game of two can be conceded. A bot can take your seat instead."))
    return with_record(table, match, replace(match.record, stopped=True, conceded=seat))


def end(table: Table, phone: Phone, number: int) -> Table:
    """End the game for everyone, or ask a second phone to agree. It counts for nobody."""
    rights.require_a_say(table, phone)
    match, wish = _numbered(table, number), table.this_game.wish_to_end
    by = wish.by if wish else _playing_from(table, phone)
    if by in table.ids_on(phone) and needs_a_second(table, phone):
        patience = APART_PATIENCE if table.preferences.apart else END_PATIENCE
        return table.with_this_game(
            ending=wish or WishToEnd(by=by, due=table.changed_at + patience)
        )
    table = table.logged(Note(kind=Noted.ENDED, player=by, who=table.name_beside(by)))
    return with_record(table, table.game_in_play(), replace(match.record, stopped=True))


def _playing_from(table: Table, phone: Phone) -> PlayerId:
    """One who is in the game, and so cannot leave their seat while their wish stands."""
    playing = filter(table.is_playing, table.players_on(phone))
    return next((player.id for player in playing), table.speaker_for(phone))


def needs_a_second(table: Table, phone: Phone) -> bool:
    return bool(rights.voters(table) - table.absent - {phone}) and not was_ignored(table, phone)


def was_ignored(table: Table, phone: Phone) -> bool:
    """This phone's wish to end the game lapsed, and nobody has moved since."""
    wish = table.this_game.ending
    if not (isinstance(wish, IgnoredWish) and table.playing):
        return False
    return wish.prompt == table.playing.prompt and table.phone_of(wish.by) == phone


def lapse(table: Table) -> Table:
    """The clock's part: nobody answered a wish to end the game."""
    if not (wish := table.this_game.wish_to_end) or wish.due > table.changed_at:
        return table
    note = Note(kind=Noted.UNANSWERED, player=wish.by, who=table.name_beside(wish.by))
    ignored = IgnoredWish(by=wish.by, prompt=table.game_in_play().prompt)
    return table.with_this_game(ending=ignored).signalled(note)


def play_on(table: Table, phone: Phone) -> Table:
    rights.require_a_say(table, phone)
    if table.this_game.wish_to_end:
        table = table.signalled(table.note_by(phone, Noted.PLAYED_ON))
    return table.with_this_game(ending=None) if table.playing else table


def _numbered(table: Table, number: int) -> Match:
    match = table.game_in_play()
    if number != match.number:
        raise Stale(say("That game is already over."))
    return match
