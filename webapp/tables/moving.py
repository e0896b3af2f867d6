"""A player's new phone takes the place of their old one, in everything that a table knows."""

from webapp.games.phrases import say
from webapp.tables.notes import Note, Noted
from webapp.tables.refusals import Stale
from webapp.tables.table import Phone, Player, Table


def move(table: Table, old: Phone, new: Phone) -> Table:
    """`new` may have seats here already. It is then a shared phone, and covered like any other."""

    def moved(phone: Phone) -> Phone:
        return new if phone == old else phone

    def reseated(player: Player) -> Player:
        phone = player.phone and moved(player.phone)
        ousted = dict.fromkeys(each for each in map(moved, player.ousted) if each != phone)
        # A seat's link may still be on the old phone's screen.
        link = None if player.phone == old else player.link
        return player.but(phone=phone, ousted=tuple(ousted), link=link)

    if old == new:
        return table
    request = table.request and table.request.but(by=moved(table.request.by))
    if request and reseated(table.player(request.player)).phone == request.by:
        request = None
    after = table.but(
        host=table.host and moved(table.host),
        away=_away(table, old, new),
        unclaimed=frozenset(map(moved, table.unclaimed)),
        removals=tuple(each.but(phone=moved(each.phone)) for each in table.removals),
        ready=frozenset(map(moved, table.ready)),
        in_lobby=frozenset(map(moved, table.in_lobby)),
        unanswered=table.unanswered and (moved(table.unanswered[0]), table.unanswered[1]),
        dismissed={moved(phone): count for phone, count in table.dismissed.items()},
        request=request,
    ).with_players(map(reseated, table.players))
    after = after.but(wants_to_end=table.wants_to_end and moved(table.wants_to_end))
    if table.playing and len(table.phones) > 1:
        for player in table.players_on(old):
            after = after.announced(Note(kind=Noted.SEAT_MOVED, who=player.name))
    return after


def is_recoverable(table: Table, phone: Phone) -> bool:
    """Once a rival has a phone of their own, a link that they kept would show them a hand."""
    return table.phones == {phone}


def recover(table: Table, old: Phone, new: Phone) -> Table:
    if not (is_recoverable(table, old) or is_recoverable(table, new)):
        raise Stale(say("That table is no longer all on one phone. Ask for your seat there."))
    return move(table, old, new)


def _away(table: Table, old: Phone, new: Phone) -> dict[Phone, float]:
    """Moving is not coming back: the two are away together if each was, since the later left."""
    away = {phone: since for phone, since in table.away.items() if phone not in (old, new)}
    seated = table.phones & {old, new}
    if seated and seated <= table.away.keys():
        away[new] = max(table.away[phone] for phone in seated)
    return away
