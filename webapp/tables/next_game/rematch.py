"""Between games: offering and accepting the next one, and leaving the result for the lobby."""

from random import Random

from webapp.games.phrases import say
from webapp.games.registry import GAMES
from webapp.tables.identity import Phone
from webapp.tables.next_game import dealing, head_starts, preferences
from webapp.tables.next_game.lineup import has_enough, next_lineup
from webapp.tables.next_game.state import RematchOffer
from webapp.tables.notes import Noted
from webapp.tables.refusals import NotAllowed, Refusal, Stale
from webapp.tables.seats import handover, rights
from webapp.tables.seats.players import phones_of
from webapp.tables.table import Table

#: Seconds for which a rematch waits for an answer, before it can be started without one.
OFFER_PATIENCE = 20


def accept(table: Table, phone: Phone, number: int, rng: Random) -> Table:
    """The first to do so makes the offer. It is dealt once every phone that is here has."""
    rights.require_seated(table, phone)
    if not table.match:
        raise Stale(say("No game has been played yet."))
    dealing.require_next(table, number)
    table = handover.back_to_play(table, phone)
    fresh = RematchOffer(accepted=frozenset(), due=table.changed_at + OFFER_PATIENCE)
    offer = table.next_game.offer or fresh
    table = table.with_next_game(offer=offer.but(accepted=offer.accepted | table.ids_on(phone)))
    return table if yet_to_accept(table) else _dealt(table, rng)


def accept_with_head_start(
    table: Table, phone: Phone, number: int, points: object, rng: Random
) -> Table:
    """With the head start on offer, or with none. The others then have to accept afresh."""
    lineup = next_lineup(table)
    if phone not in phones_of(lineup):
        raise NotAllowed(say("Only those in the next game can change its head start."))
    dealing.require_next(table, number)
    now = head_starts.agreed(table, lineup)
    choices = (now, (0,) * len(lineup), head_starts.offered(table, lineup))
    wanted = next((each for each in choices if each and list(each) == points), None)
    if wanted is None:
        raise Stale(say("That head start is no longer on offer."))
    if wanted != now:
        table = head_starts.given(table, lineup, wanted).with_next_game(offer=None)
    return accept(table, phone, number, rng)


def withdraw(table: Table, phone: Phone) -> Table:
    rights.require_seated(table, phone)
    if not (offer := table.next_game.offer):
        return table
    others = offer.accepted - table.ids_on(phone)
    return table.with_next_game(offer=offer.but(accepted=others) if others else None)


def start_anyway(table: Table, phone: Phone, number: int, rng: Random) -> Table:
    """A phone can be awake on the table while its player is in the kitchen."""
    rights.require_seated(table, phone)
    dealing.require_next(table, number)
    if phone not in table.accepted_rematch or not is_overdue(table):
        raise Refusal(say("Give the others a moment to answer."))
    return _dealt(table, rng)


def yet_to_accept(table: Table) -> set[Phone]:
    return phones_of(next_lineup(table)) & table.present - table.accepted_rematch


def is_overdue(table: Table) -> bool:
    return bool((offer := table.next_game.offer) and offer.due is None)


def is_agreed(table: Table) -> bool:
    """Those who were awaited have gone away, or left their seats, since it was offered."""
    if not table.accepted_rematch & table.present or table.games_dealt >= dealing.MOST_GAMES:
        return False
    return not yet_to_accept(table) and has_enough(table)


def settle(table: Table, rng: Random) -> Table:
    """The clock's part: note that an offer has waited long enough, and deal one that is agreed."""
    if (offer := table.next_game.offer) and offer.due and offer.due <= table.changed_at:
        table = table.with_next_game(offer=offer.but(due=None))
    return _dealt(table, rng) if is_agreed(table) else table


def _dealt(table: Table, rng: Random) -> Table:
    accepted, table = table.accepted_rematch, dealing.dealt(table, rng, yet_to_accept(table))
    for phone in accepted:
        table = rights.welcomed(table, phone)
    if table.preferences.apart and table.away_since and accepted:
        return table.signalled(table.note_by(min(accepted), Noted.DEALT_AGAIN))
    return table


def go_to_lobby(table: Table, phone: Phone, wanted: bool) -> Table:
    """Each phone leaves the result, or goes back to it, in its own time."""
    rights.require_seated(table, phone)
    if table.playing:
        raise Stale(say("The next game has started."))
    there, here = table.next_game.in_lobby, table.ids_on(phone)
    if wanted:
        return table.with_next_game(in_lobby=there | here)
    return table.with_next_game(in_lobby=there - here, inviting=False)


def is_in_lobby(table: Table, phone: Phone | None) -> bool:
    return phone in table.phones_with(table.next_game.in_lobby)


def sees_the_lobby(table: Table, phone: Phone) -> bool:
    """Someone who is being invited has come for the next game, and not for the last result."""
    invited = table.next_game.inviting and phone != table.host and is_in_lobby(table, table.host)
    return invited or is_in_lobby(table, phone)


def come_back(table: Table, phone: Phone, game: str, rng: Random) -> Table:
    """To this game's lobby. Whoever cannot deal it offers it. A game in play is left alone."""
    rights.require_seated(table, phone)
    if table.playing:
        return table
    table = go_to_lobby(table, phone, wanted=True)
    if game not in GAMES:
        return table
    if rights.may_host(table, phone):
        return preferences.with_game(table, game)
    return offer_game(table, phone, game, rng) if may_offer(table) else table


def may_offer(table: Table) -> bool:
    return bool(table.match) and has_enough(table)


def offer_game(table: Table, phone: Phone, game: str, rng: Random) -> Table:
    """How a guest changes the game: it is dealt once the others have accepted."""
    if not may_offer(table):
        raise Stale(say("Only the host can do that."))
    return accept(preferences.with_game(table, game), phone, dealing.next_number(table), rng)
