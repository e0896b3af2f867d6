"""Playing through the day. It changes what waits and for how long, and nothing else."""

from webapp.games.phrases import say
from webapp.games.registry import GAMES
from webapp.tables import unseen
from webapp.tables.identity import Phone
from webapp.tables.refusals import NotAllowed, TooMany
from webapp.tables.seats import rights
from webapp.tables.seats.players import Player
from webapp.tables.table import Table

NUDGE_EVERY = 3600


def switch(table: Table, phone: Phone, wanted: bool) -> Table:
    """Not off behind someone's back, or the three days could be got round."""
    table.require_between_games()
    rights.require_host(table, phone)
    if not wanted:
        for player in table.players:
            if player.phone != phone:
                require_missed(table, player)
    return table.preferring(apart=wanted)


def choose(table: Table, phone: Phone, wanted: bool) -> Table:
    """From the home page, where playing apart brings each game's shortest form with it."""
    after = switch(table, phone, wanted)
    if wanted == table.preferences.apart:
        return after
    options = {}
    for name, game in GAMES.items():
        chosen, short = table.preferences.options.get(name, {}), game.apart_options
        others = {option: value for option, value in chosen.items() if option not in short}
        options[name] = others | dict(short) if wanted else others
    return after.preferring(options=options)


def require_missed(table: Table, player: Player) -> None:
    """Someone who is merely not looking keeps their seat."""
    if player.phone in table.away_since and player.phone not in table.absent:
        raise NotAllowed(
            say(
                "%(name)s is playing apart, and has not kept anyone waiting for three days.",
                name=player.name,
            )
        )


def nudged(table: Table, phone: Phone) -> Table:
    """A nudge to someone who is away rings their phone, so those are rationed."""
    awaited = map(table.at_seat, table.game_in_play().position.waiting)
    if not table.preferences.apart or not any(
        player.phone in table.away_since for player in awaited
    ):
        return table
    sender = table.speaker_for(phone)
    recent = {
        who: at
        for who, at in table.catching_up.nudged_at.items()
        if table.changed_at - at < NUDGE_EVERY
    }
    if sender in recent:
        raise TooMany(say("Your nudge has been sent. You can send one an hour."))
    return _with(table, nudged_at=recent | {sender: table.changed_at})


def returned(table: Table, phone: Phone) -> Table:
    if not table.preferences.apart:
        return table
    table = unseen.shown(table, phone)
    if not table.playing:
        return _up_to_date(table, phone)
    return _with(table, returned=table.catching_up.returned | table.ids_on(phone))


def catch_up(table: Table, phone: Phone) -> Table:
    """This phone has seen all that has happened so far."""
    rights.require_seated(table, phone)
    return _up_to_date(unseen.cleared(table, phone), phone)


def _up_to_date(table: Table, phone: Phone) -> Table:
    if not (table.preferences.apart and (match := table.match)):
        return table
    here = table.ids_on(phone)
    now = (match.number, match.events) if table.playing else (match.number + 1, 0)
    others = {who: at for who, at in table.catching_up.seen.items() if table.find(who)}
    return _with(
        table, seen=others | dict.fromkeys(here, now), returned=table.catching_up.returned - here
    )


def dealt(table: Table, number: int) -> Table:
    """Whoever is here for a deal has seen how the last game ended."""
    if not table.preferences.apart:
        return table
    here = {player.id for player in table.players if player.phone not in table.away_since}
    caught_up = table.catching_up.seen | dict.fromkeys(here, (number, 0))
    return _with(table, seen=caught_up, returned=table.catching_up.returned - here)


def _with(table: Table, **changes: object) -> Table:
    return table.but(catching_up=table.catching_up.but(**changes))


def last_seen(table: Table, phone: Phone) -> tuple[int, int] | None:
    """For a phone that has come back: the game that it last saw, and how many of its events."""
    if not (table.catching_up.returned and table.playing):
        return None
    back = [player for player in table.players_on(phone) if player.id in table.catching_up.returned]
    return table.catching_up.seen.get(back[0].id, (table.playing.number, 0)) if back else None
