"""Who may do what to whom. Nobody has power over those who were there before them."""

from webapp.games.phrases import say
from webapp.games.protocol import Seat
from webapp.tables.identity import Phone
from webapp.tables.refusals import NotAllowed
from webapp.tables.seats.players import Player
from webapp.tables.state import TableState
from webapp.tables.table import Table

ONLY_REGULARS = say("Only those who have played at this table can do that.")

# Over a game


def voters(table: Table) -> set[Phone]:
    """The phones with a say in ending this game: those that are playing it."""
    if not (match := table.playing):
        return table.phones
    return table.phones_with(frozenset(match.lineup) - table.this_game.benched)


def there_for_the_deal(table: Table) -> set[Phone]:
    """Sitting down after the deal gives no power over that game."""
    game = table.this_game
    early = frozenset(each.id for each in table.players if each.id < game.first_latecomer)
    return voters(table) | table.phones_with(early - game.benched)


def is_deserted(table: Table) -> bool:
    """A game is in play, and all who were playing it are absent."""
    playing = voters(table)
    return bool(table.playing and playing) and playing <= table.absent


def has_a_say(table: Table, phone: Phone) -> bool:
    """In ending or skipping a game: its players do, or once they are absent, anyone seated."""
    return phone in voters(table) or (phone in table.phones and is_deserted(table))


# Over the table and its people


def is_regular(table: TableState, phone: Phone) -> bool:
    """One of the table's people, and no newcomer."""
    return any(person.phone == phone and not person.newcomer for person in table.people)


def is_trusted(table: Table, phone: Phone) -> bool:
    """Until its first deal a table has nothing to spoil, and its guests count as regulars."""
    return not table.match or is_regular(table, phone)


def welcomed(table: Table, phone: Phone) -> Table:
    """A regular who deals or plays makes regulars of those who were there for the deal."""
    newcomers = [each for each in table.players if each.person and each.person.newcomer]
    if not newcomers or not is_regular(table, phone):
        return table
    for player in newcomers:
        if player.person and player.id < table.this_game.first_latecomer:
            table = table.with_person(player.person.but(newcomer=False))
    return table


def came_before(table: TableState, phone: Phone, player: Player) -> bool:
    return any(person.phone == phone and person.id < player.id for person in table.people)


def may_speak_for(table: TableState, phone: Phone, player: Player) -> bool:
    """In their absence: answer a request for their seat, or call in a bot."""
    return is_regular(table, phone) or came_before(table, phone, player)


def may_host(table: Table, phone: Phone) -> bool:
    host = table.host
    return phone == host or (host in table.away_since and phone in there_for_the_deal(table))


def may_manage(table: Table, phone: Phone, player: Player) -> bool:
    """Rename or remove them."""
    if player.phone == phone:
        return phone in table.phones
    if not may_host(table, phone):
        return False
    return came_before(table, phone, player) or (not player.phone and is_regular(table, phone))


# Each of these refuses, with the reason


def require_seated(table: Table, phone: Phone) -> None:
    if phone not in table.phones:
        raise NotAllowed(say("Take a seat first."))


def require_holder(table: Table, phone: Phone, seat: Seat) -> None:
    if seat not in table.seats_held(phone):
        raise NotAllowed(say("That is not your seat."))


def require_a_say(table: Table, phone: Phone) -> None:
    if not has_a_say(table, phone):
        raise NotAllowed(say("Only the players can do that."))


def require_there_for_the_deal(table: Table, phone: Phone) -> None:
    if phone not in there_for_the_deal(table):
        raise NotAllowed(say("Only those who were seated for this game can do that."))


def require_regular(table: Table, phone: Phone) -> None:
    if not is_regular(table, phone):
        raise NotAllowed(ONLY_REGULARS)


def require_trusted(table: Table, phone: Phone) -> None:
    if not is_trusted(table, phone):
        raise NotAllowed(ONLY_REGULARS)


def require_host(table: Table, phone: Phone) -> None:
    if not may_host(table, phone):
        raise NotAllowed(say("Only the host can do that."))


def require_to_speak_for(table: Table, phone: Phone, player: Player) -> None:
    if not may_speak_for(table, phone, player):
        raise NotAllowed(say("%(name)s was at this table before you.", name=player.name))


def require_to_manage(table: Table, phone: Phone, player: Player) -> None:
    if not may_manage(table, phone, player):
        require_host(table, phone)
        raise NotAllowed(say("%(name)s was at this table before you.", name=player.name))
