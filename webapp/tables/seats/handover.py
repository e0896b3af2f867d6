"""Moving a seat to another phone, or to a bot, and taking it back."""

import hashlib
import secrets
from dataclasses import replace
from random import Random

from webapp.games.phrases import say
from webapp.games.protocol import Level, Seat
from webapp.games.record import MOST_MOVES
from webapp.tables import playing_apart
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.notes import Noted, note_on
from webapp.tables.refusals import NotAllowed, Stale
from webapp.tables.seats import rights, seating
from webapp.tables.seats.players import Person, Player, StandIn
from webapp.tables.table import MOST_PLAYERS, Table
from webapp.tables.this_game import benching, opening_look

# Past this a fresh hand would leave a record no room for the move that stops its game.
_LAST_REDEAL = MOST_MOVES - 20

# By its holder's leave, with all that it has seen


def _with_link(person: Person) -> Person:
    return person.but(link=secrets.token_urlsafe(16))


def with_fresh_links(table: Table) -> Table:
    """For whoever runs the server."""
    for player in table.players:
        table = table.with_person(_with_link(player.person)) if player.person else table
    return table


def make_link(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    """A new link cancels the seat's last one."""
    if (person := _person(table, player_id)).phone != phone:
        raise NotAllowed(say("That is not your seat."))
    return table.with_person(_with_link(person))


def mark_of(link: str) -> str:
    """Tells one link from the next, and gives neither away."""
    return hashlib.sha256(link.encode()).hexdigest()[:8]


def linked(table: Table, token: str) -> Person | None:
    for person in table.people:
        if person.link and secrets.compare_digest(person.link.encode(), token.encode()):
            return person
    return None


def use_link(table: Table, phone: Phone, token: str) -> Table:
    if not (person := linked(table, token)):
        raise Stale(say("This link no longer works"))
    return give_whole(table, person, phone)


def give_whole(table: Table, person: Person, phone: Phone) -> Table:
    """Not to a phone that lost the seat: whoever took it would know that phone's cards."""
    if phone in person.ousted:
        return take_back(table, phone, person.id)
    after, player = _give(table, person, phone), table.find(person.id)
    if person.phone not in (None, phone):
        return after.announced(note_on(person, Noted.SEAT_MOVED))
    if player and player.bot and not is_changing_hands(player):
        return after.announced(note_on(person, Noted.SEAT_TAKEN_BACK))
    return after


def _give(table: Table, person: Person, phone: Phone) -> Table:
    """From a stand-in too, unless that is keeping the seat's secrets from its present phone."""
    if phone in person.ousted:
        # Whoever came by the seat after this phone has no claim of their own on it.
        person = person.but(ousted=person.ousted[: person.ousted.index(phone)])
    person = person.but(phone=phone, link=None)
    table = table.but(requests=tuple(each for each in table.requests if each.player != person.id))
    if not (player := table.find(person.id)):
        table = table.with_person(person)
        return seating.seat_again(table, person) if len(table.players) < MOST_PLAYERS else table
    stays_minded = is_changing_hands(player) or person.id in table.this_game.benched
    return table.with_person(person) if stays_minded else table.with_player(person)


def _person(table: Table, player_id: PlayerId) -> Person:
    if not (person := table.player(player_id).person):
        raise NotAllowed(say("That is not your seat."))
    return person


# Without its holder's leave, and so with no secret


def give_to_asker(table: Table, person: Person, phone: Phone) -> Table:
    person = claimed_by(person, person.phone) if person.phone else person
    table = kept_blind(_give(table, person, phone), person.id)
    return table.announced(note_on(person, Noted.SEAT_MOVED))


def claimed_by(person: Person, loser: Phone) -> Person:
    name = person.name_when_asked if person.ousted else person.name
    return person.but(ousted=(*person.ousted, loser), name_when_asked=name)


def kept_blind(table: Table, player_id: PlayerId) -> Table:
    """The seat's phone sees nothing of it until `settled` finds that it can."""
    if not table.is_playing(person := table.person(player_id)):
        return table
    return table.with_player(StandIn(person=person, bot=Level.HARD, changing_hands=True))


def is_changing_hands(player: Player) -> bool:
    return isinstance(player, StandIn) and player.changing_hands


def settled(table: Table, rng: Random) -> Table:
    """After any change: each seat that can now go to its new holder with no secret does."""
    for player in table.players:
        if is_changing_hands(player) and (fresh := _without_secrets(table, player, rng)):
            person, benched = table.person(player.id), player.id in table.this_game.benched
            table = fresh.with_player(StandIn(person=person, bot=Level.HARD) if benched else person)
    return table


def _without_secrets(table: Table, player: Player, rng: Random) -> Table | None:
    if not (match := table.playing):
        return table
    position = match.position.for_new_holder(Seat(match.lineup.index(player.id)), rng)
    if not position or len(position.moves) > _LAST_REDEAL:
        return None
    table = opening_look.after_draws(table, match, position)
    return table.but(match=match.but(record=replace(match.record, position=position)))


# To a bot, and back


def give_to_bot(table: Table, phone: Phone, player_id: PlayerId, level: Level) -> Table:
    """A player picks their own stand-in; for someone who is away, it is always the best one."""
    player = table.player(player_id)
    if player.phone != phone:
        rights.require_there_for_the_deal(table, phone)
        if (proposal := table.this_game.benching) and proposal.player == player_id:
            return benching.propose_or_agree(table, phone, player_id)
        playing_apart.require_missed(table, player)
        if player.open:
            raise NotAllowed(say("That seat is waiting for someone to join."))
        if player.phone and player.phone not in table.away_since:
            return benching.propose_or_agree(table, phone, player_id)
        rights.require_to_speak_for(table, phone, player)
        level = Level.HARD
    if not isinstance(player, Person):
        raise Stale(say("A bot is already playing that seat."))
    if table.playing and not table.is_playing(player):
        raise Stale(say("%(name)s is not playing in this game.", name=player.name))
    note = note_on(player, Noted.BOT_TOOK_OVER, level)
    return table.with_player(StandIn(person=player, bot=level)).announced(note)


def take_back(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    person = table.person(player_id)
    if phone in person.ousted:
        table = kept_blind(_give(table, person, phone), player_id)
        if phone == person.ousted[0] and person.name_when_asked and table.find(player_id):
            table = seating.rename(table, phone, {player_id: person.name_when_asked})
        return table.announced(note_on(table.person(player_id), Noted.SEAT_TAKEN_BACK))
    if person.phone != phone:
        raise NotAllowed(say("That is not your seat."))
    if not (player := table.player(player_id)).bot or is_changing_hands(player):
        raise Stale(say("You already have that seat."))
    if player_id in table.this_game.benched:
        raise NotAllowed(say("A bot has your seat until this game is over."))
    return give_whole(table, person, phone)


def back_to_play(table: Table, phone: Phone) -> Table:
    """Whoever asks for a game means to play it. On a shared phone, that may be someone else."""
    here = table.players_on(phone)
    if all(player.bot for player in here):
        for person in [table.person(player.id) for player in here]:
            table = table.with_player(person).signalled(note_on(person, Noted.SEAT_TAKEN_BACK))
    return table


def let_go(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    """The phone that lost a seat is content, and gives up its claim."""
    person = table.person(player_id)
    if phone not in person.ousted:
        raise NotAllowed(say("That is not your seat."))
    return table.with_person(person.but(ousted=tuple(p for p in person.ousted if p != phone)))
