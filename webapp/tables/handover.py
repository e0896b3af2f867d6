"""Moving a seat to another phone, or to a bot, and taking it back."""

import secrets

from webapp.games.phrases import say
from webapp.games.protocol import Level
from webapp.tables import apart
from webapp.tables.names import tidy
from webapp.tables.notes import Note, Noted
from webapp.tables.refusals import NotAllowed, Refusal, Stale
from webapp.tables.table import APART_PATIENCE, Phone, Player, PlayerId, SeatRequest, Table

# By a link


def with_link(player: Player) -> Player:
    return player.but(link=secrets.token_urlsafe(16))


def make_link(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    """A new link cancels the seat's last one."""
    player = table.player(player_id)
    if player.phone != phone:
        raise NotAllowed(say("That is not your seat."))
    return table.with_player(with_link(player))


def linked(table: Table, token: str) -> Player | None:
    for player in table.players:
        if player.link and secrets.compare_digest(player.link.encode(), token.encode()):
            return player
    return None


def use_link(table: Table, phone: Phone, token: str) -> Table:
    if not (player := linked(table, token)):
        raise Stale(say("This link has already been used."))
    if player.phone in (None, phone) and not player.bot:
        return _give(table, player, phone)
    kind = Noted.SEAT_TAKEN_BACK if player.phone in (None, phone) else Noted.SEAT_MOVED
    return _give(table, player, phone).announced(Note(kind=kind, who=player.name))


def _give(table: Table, player: Player, phone: Phone) -> Table:
    if table.request and table.request.player == player.id:
        table = table.but(request=None)
    hosts_last_seat = table.host is not None and table.players_on(table.host) == [player]
    if hosts_last_seat or not table.regulars:
        table = table.but(host=phone)
    ousted = tuple(each for each in player.ousted if each != phone)
    return table.with_player(player.but(phone=phone, bot=None, link=None, ousted=ousted))


# By asking


def may_be_asked_for(table: Table, player: Player, now: float, patience: float) -> bool:
    if player.phone is None:
        return table.is_away(player)
    patience = APART_PATIENCE if table.apart else patience
    return player.phone in table.away and now - table.away[player.phone] >= patience


def ask(table: Table, phone: Phone, player_id: PlayerId, patience: float, name: str = "") -> Table:
    player = table.player(player_id)
    if player.phone == phone or not may_be_asked_for(table, player, table.changed_at, patience):
        raise Refusal(say("%(name)s has not been away long enough.", name=player.name))
    if table.request:
        raise Refusal(say("A seat is already being asked for."))
    request = SeatRequest(player=player.id, by=phone, name=tidy(name), number=table.revision)
    if not approvers(table, request):
        raise Refusal(say("No other phone is playing, so there is nobody to approve that."))
    return table.but(request=request)


def could_be_approved(table: Table, phone: Phone, player: Player) -> bool:
    """Whether anyone is here to approve, were this phone to ask."""
    return bool(approvers(table, SeatRequest(player=player.id, by=phone)) - table.away.keys())


def approvers(table: Table, request: SeatRequest) -> set[Phone]:
    """The other players' phones. The asker's own counts only when no other is here."""
    others = table.regulars - {table.player(request.player).phone}
    return others - table.away.keys() - {request.by} or others


def approve(
    table: Table, phone: Phone, player_id: PlayerId, countdown: float, number: int | None = None
) -> Table:
    request = _request_for(table, player_id)
    if number not in (None, request.number):
        raise Stale(say("Someone else is asking for that seat now."))
    if phone not in approvers(table, request):
        raise NotAllowed(say("Another player has to approve this."))
    return (
        table if request.due else table.but(request=request.but(due=table.changed_at + countdown))
    )


def refuse(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    if phone != _request_for(table, player_id).by:
        table.require_seated(phone)
    note = Note(
        kind=Noted.SEAT_REFUSED, who=table.player(player_id).name, detail=table.name_of(phone)
    )
    return table.but(request=None).signalled(note)


def complete(table: Table) -> Table:
    """The countdown ran out and nobody refused."""
    request = table.request
    if not request or not request.due or request.due > table.changed_at:
        raise Stale(say("No seat is due to move."))
    player = table.player(request.player)
    if player.phone:
        table = table.with_player(player := player.but(ousted=(*player.ousted, player.phone)))
    return _give(table, player, request.by).announced(Note(kind=Noted.SEAT_MOVED, who=player.name))


def _request_for(table: Table, player_id: PlayerId) -> SeatRequest:
    if not table.request or table.request.player != player_id:
        raise Stale(say("Nobody is asking for that seat now."))
    return table.request


# To a bot, and back


def give_to_bot(table: Table, phone: Phone, player_id: PlayerId, level: Level) -> Table:
    """A player picks their own stand-in; for someone who is away, it is always the best one."""
    player = table.player(player_id)
    if player.phone != phone:
        table.require_regular(phone)
        apart.require_missed(table, player)
        if player.open:
            raise NotAllowed(say("That seat is waiting for someone to join."))
        if player.phone and player.phone not in table.away:
            raise NotAllowed(say("%(name)s is still here.", name=player.name))
        level = Level.HARD
    if player.bot:
        raise Stale(say("A bot is already playing that seat."))
    note = Note(kind=Noted.BOT_TOOK_OVER, who=player.name, detail=level)
    return table.with_player(player.but(bot=level)).announced(note)


def take_back(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    player = table.player(player_id)
    if phone in player.ousted:
        # Whoever came by the seat after this phone has no claim of their own on it.
        player = player.but(ousted=player.ousted[: player.ousted.index(phone)])
    elif player.phone != phone:
        raise NotAllowed(say("That is not your seat."))
    elif not player.bot:
        raise Stale(say("You already have that seat."))
    note = Note(kind=Noted.SEAT_TAKEN_BACK, who=player.name)
    return _give(table, player, phone).announced(note)


def let_go(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    """The phone that lost a seat is content, and gives up its claim."""
    player = table.player(player_id)
    if phone not in player.ousted:
        raise NotAllowed(say("That is not your seat."))
    return table.with_player(player.but(ousted=tuple(p for p in player.ousted if p != phone)))
