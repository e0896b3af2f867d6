"""When a bot played a person's seat, as the game's notes tell it. Those moves were the bot's."""

from sys import maxsize

from webapp.games.protocol import Minded, Seat
from webapp.tables.notes import Note, Noted, note_on
from webapp.tables.seats.players import Player, StandIn
from webapp.tables.table import Match, Table

_BEGINS = (Noted.BOT_PLAYING, Noted.BOT_TOOK_OVER)
_ENDS = (Noted.SEAT_TAKEN_BACK, Noted.SEAT_MOVED)
_EITHER = (*_BEGINS, *_ENDS)


def at_the_deal(lineup: list[Player]) -> tuple[Note, ...]:
    return tuple(note_on(each, Noted.BOT_PLAYING) for each in lineup if isinstance(each, StandIn))


def before_a_move(table: Table, seat: Seat) -> Table:
    """Notes who is making it, if the notes so far say otherwise. However full the log is."""
    match, player = table.game_in_play(), table.at_seat(seat)
    told = (
        it.kind for it in reversed(match.notes) if it.player == player.id and it.kind in _EITHER
    )
    if (next(told, None) in _BEGINS) == (by_bot := isinstance(player, StandIn)):
        return table
    note = note_on(player, Noted.BOT_PLAYING if by_bot else Noted.SEAT_TAKEN_BACK)
    return table.but(match=match.but(notes=(*match.notes, note.but(after=match.events))))


def minded(match: Match) -> Minded:
    began: dict[Seat, int] = {}
    spells = []
    for note in match.notes:
        if note.kind in _EITHER and note.player in match.lineup:
            seat = Seat(match.lineup.index(note.player))
            if note.kind in _BEGINS:
                began.setdefault(seat, note.after)
            elif seat in began:
                spells.append((seat, range(began.pop(seat), note.after)))
    return Minded((*spells, *((seat, range(at, maxsize)) for seat, at in began.items())))


def ever_minded(match: Match) -> set[Seat]:
    by_bots = minded(match)
    return {seat for seat, _ in by_bots.spells if by_bots.ever(seat, match.events)}


def played_throughout(match: Match) -> tuple[Seat, ...]:
    """The seats whose people had no part in this game."""
    dealt = {note.player for note in match.notes if note.kind is Noted.BOT_PLAYING}
    spells = minded(match).spells if dealt else ()
    return tuple(s for s, spell in spells if spell == range(maxsize) and match.lineup[s] in dealt)
