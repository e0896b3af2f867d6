"""Playing through the day. It changes what waits and for how long, and nothing else."""

from webapp.games.phrases import say
from webapp.tables.notes import Noted
from webapp.tables.refusals import NotAllowed, TooMany
from webapp.tables.table import Phone, Player, Table

NUDGE_EVERY = 3600


def begin(table: Table, phone: Phone) -> Table:
    return switch(table, phone, wanted=True)


def switch(table: Table, phone: Phone, wanted: bool) -> Table:
    """Not off behind someone's back, or the three days could be got round."""
    table.require_host(phone)
    if not wanted:
        for player in table.players:
            if player.phone != phone:
                require_missed(table, player)
    return table.but(apart=wanted)


def require_missed(table: Table, player: Player) -> None:
    """Someone who is merely not looking keeps their seat."""
    if player.phone in table.away and player.phone not in table.gone:
        raise NotAllowed(
            say("%(name)s is playing apart, and has been away under three days.", name=player.name)
        )


def nudged(table: Table, phone: Phone) -> Table:
    """A nudge to someone who is away rings their phone, so those are rationed."""
    awaited = map(table.at_seat, table.game_in_play().position.waiting)
    if not table.apart or not any(player.phone in table.away for player in awaited):
        return table
    sender = table.players_on(phone)[0].id
    recent = {who: at for who, at in table.nudged_at.items() if table.changed_at - at < NUDGE_EVERY}
    if sender in recent:
        raise TooMany(say("Your nudge has been sent. You can send one an hour."))
    return table.but(nudged_at=recent | {sender: table.changed_at})


def returned(table: Table, phone: Phone) -> Table:
    if not table.apart:
        return table
    if not table.playing:
        return catch_up(table, phone)
    return table.but(returned=table.returned | {player.id for player in table.players_on(phone)})


def catch_up(table: Table, phone: Phone) -> Table:
    """This phone has seen all that has happened so far."""
    table.require_seated(phone)
    if not (table.apart and (match := table.match)):
        return table
    here = {player.id for player in table.players_on(phone)}
    events = len(match.position.game.log(match.position.state))
    now = (match.number, events) if table.playing else (match.number + 1, 0)
    others = {who: at for who, at in table.caught_up.items() if table.find(who)}
    return table.but(caught_up=others | dict.fromkeys(here, now), returned=table.returned - here)


def dealt(table: Table, number: int) -> Table:
    """Whoever is here for a deal has seen how the last game ended."""
    if not table.apart:
        return table
    here = {player.id for player in table.players if player.phone not in table.away}
    caught_up = table.caught_up | dict.fromkeys(here, (number, 0))
    return table.but(caught_up=caught_up, returned=table.returned - here)


def nudged_by(table: Table) -> str | None:
    """Whoever has nudged since the last move."""
    nudges = [each for each in table.signals if each.note.kind is Noted.NUDGED]
    return next((each.note.who for each in nudges if each.at >= table.moved_at), None)


def last_seen(table: Table, phone: Phone) -> tuple[int, int] | None:
    """For a phone that has come back: the game that it last saw, and how many of its events."""
    if not (table.returned and table.playing):
        return None
    back = [player for player in table.players_on(phone) if player.id in table.returned]
    return table.caught_up.get(back[0].id, (table.playing.number, 0)) if back else None
