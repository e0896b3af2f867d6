"""A player's new phone takes the place of their old one, in everything that a table knows."""

from webapp.games.phrases import say
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.notes import Noted, note_on
from webapp.tables.refusals import Stale
from webapp.tables.seats import handover
from webapp.tables.seats.players import Bot, Person, Player, StandIn
from webapp.tables.table import Table
from webapp.tables.value import Value


class Left(Value, frozen=True, kw_only=True):
    """What a phone had at a table when it moved."""

    people: frozenset[PlayerId]
    prompt: str


def move(table: Table, old: Phone, new: Phone) -> Table:
    """`new` may have seats here already. It is then a shared phone, and covered like any other."""

    def moved(phone: Phone) -> Phone:
        return new if phone == old else phone

    def on_new_phone(person: Person) -> Person:
        phone = person.phone and moved(person.phone)
        ousted = dict.fromkeys(each for each in map(moved, person.ousted) if each != phone)
        # A seat's link may still be on the old phone's screen.
        link = None if person.phone == old else person.link
        return person.but(phone=phone, ousted=tuple(ousted), link=link)

    def reseated(player: Player) -> Player:
        if isinstance(player, StandIn):
            return player.but(person=on_new_phone(player.person))
        return on_new_phone(player) if isinstance(player, Person) else player

    if old == new:
        return table
    asked = {moved(each.by): each.but(by=moved(each.by)) for each in table.requests}
    requests = (r for r in asked.values() if on_new_phone(table.person(r.player)).phone != r.by)
    after = table.but(
        unseated=tuple(map(on_new_phone, table.unseated)),
        access=table.access.but(
            removed={moved(phone): by for phone, by in table.access.removed.items()},
            former_phones=frozenset(map(moved, table.access.former_phones)),
        ),
        requests=tuple(requests),
        away_since=_away_since(table, old, new),
        unclaimed=frozenset(map(moved, table.unclaimed)),
    ).with_players(map(reseated, table.players))
    if table.playing and len(table.phones) > 1:
        for player in table.players_on(old):
            after = after.announced(note_on(player, Noted.SEAT_MOVED))
    return after


def left_by(table: Table, phone: Phone) -> Left:
    people = frozenset(each.id for each in table.people if each.phone == phone)
    return Left(people=people, prompt=table.playing.prompt if table.playing else "")


def take_back(table: Table, old: Phone, new: Phone, left: Left) -> Table:
    """Undo a `move`. The old phone may have changed hands, so it gets no secret that is newer."""
    on_new = [each for each in table.people if each.phone == new]
    back = [each for each in on_new if each.id in left.people]
    if any(map(table.is_playing, table.players_on(old))):
        return table
    if back == on_new:
        after = move(table, new, old)
    elif new in table.access.removed:
        return table
    else:
        after = table
        for person in back:
            after = after.with_person(person.but(phone=old, link=None))
    if table.playing and table.playing.prompt != left.prompt and not _is_alone(table):
        for person in back:
            after = handover.kept_blind(after, person.id)
    return after


def _is_alone(table: Table) -> bool:
    """One player among bots."""
    return sum(isinstance(each, Bot) for each in table.players) == len(table.players) - 1


def recover(table: Table, old: Phone, new: Phone) -> Table:
    """Whoever once shared a phone may have kept its link, so this is as if asked for."""
    if old == new or old in table.access.removed:
        return table
    if any(map(table.is_playing, table.players_on(new))):
        return table  # A phone that is in this game has no business with a rival's seat.
    after = move(table, old, new)
    for person in table.people:
        if person.phone == old:
            after = after.with_person(handover.claimed_by(after.person(person.id), old))
            after = after if _is_alone(table) else handover.kept_blind(after, person.id)
    return after


def recover_one_table(table: Table, old: Phone, new: Phone) -> Table:
    """Links that name a table were promised to stop working once a second phone sat there."""
    if table.phones not in ({old}, {new}):
        raise Stale(say("That table is no longer all on one phone. Ask for your seat there."))
    return recover(table, old, new)


def _away_since(table: Table, old: Phone, new: Phone) -> dict[Phone, float]:
    """Moving is not coming back: the two are away together if each was, since the later left."""
    away = {phone: since for phone, since in table.away_since.items() if phone not in (old, new)}
    seated = table.phones & {old, new}
    if seated and seated <= table.away_since.keys():
        away[new] = max(table.away_since[phone] for phone in seated)
    return away
