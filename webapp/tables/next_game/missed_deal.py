"""What to tell those who were not looking when a game was dealt, once they are."""

from collections.abc import Set

from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game.lineup import next_lineup
from webapp.tables.next_game.state import Missed
from webapp.tables.seats.players import Player
from webapp.tables.table import Table


def noted(table: Table, unanswered: Set[Phone]) -> Table:
    """Just before a deal. `unanswered` are the phones that are here, but were not waited for."""
    playing, match = next_lineup(table), table.match
    if_all_were_here = next_lineup(table.but(away_since={}))
    accepted, in_lobby = table.accepted_rematch, table.phones_with(table.next_game.in_lobby)

    def missed_by(player: Player) -> Missed | None:
        away = player.phone in table.away_since or player.phone in unanswered
        if away and player in if_all_were_here and player not in playing:
            return Missed.TURN
        # Apart, being away is normal, and a phone that comes back is told all that happened.
        if not match or table.preferences.apart or player.phone in accepted:
            return None
        if away and player in playing:
            return Missed.DEAL
        if player.id not in match.lineup or player.phone in in_lobby:
            return None
        return Missed.RESULT if away else Missed.PERHAPS_RESULT

    untold = {each.id: what for each in table.players if each.phone and (what := missed_by(each))}
    winners = tuple(match.lineup[seat] for seat in match.record.winners) if match else ()
    return table.with_series(untold=untold, last_winners=winners)


def in_doubt(table: Table, phone: Phone) -> list[PlayerId]:
    """Those on this phone who may not have seen how the last game ended."""
    untold = table.series.untold
    return [each for each in table.ids_on(phone) if untold.get(each) is Missed.PERHAPS_RESULT]


def lost_touch(table: Table, phone: Phone) -> Table:
    """The phone has gone away or had to reconnect, so it may have been cut off before the end."""
    missed = dict.fromkeys(in_doubt(table, phone), Missed.RESULT)
    return table.with_series(untold=table.series.untold | missed)


def to_tell(table: Table, phone: Phone) -> Missed | None:
    """Of a shared phone's news, the most pressing. Only a lost turn outlasts its game."""
    here = {table.series.untold.get(each) for each in table.ids_on(phone)}
    kinds = (Missed.DEAL, Missed.TURN, Missed.RESULT) if table.playing else (Missed.TURN,)
    return next((each for each in kinds if each in here), None)


def last_winner(table: Table) -> str | None:
    """Of the game before the latest deal, if one player won it who is still known here."""
    known = (*table.players, *table.unseated)
    return next((each.name for each in known if (each.id,) == table.series.last_winners), None)


def told(table: Table, phone: Phone) -> Table:
    if not (untold := table.series.untold):
        return table
    here = table.ids_on(phone)
    return table.with_series(untold={who: what for who, what in untold.items() if who not in here})
