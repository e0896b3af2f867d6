"""A seat that is asked for, or taken back after that, carries no secret in either direction."""

from dataclasses import replace
from random import Random

import pytest

from tests.games.deals import NAMES, random_game
from tests.games.redeal import redeal
from tests.tables.in_memory import table_at
from tests.tables.test_redealing import at, shown
from webapp.tables import play
from webapp.tables.refusals import Refusal
from webapp.tables.seats import asking, handover

OLD, NEW, THIRD = "Ana", "new", "third"


def asked_for(table):
    table = asking.ask(table.but(away_since={OLD: -99}), NEW, 0, patience=30)
    return asking.complete(asking.approve(table, "Ben", 0, countdown=0))


def by_link(table, source, target):
    table = handover.make_link(table, source, 0)
    return handover.use_link(table, target, table.person(0).link)


def borrowed(table):
    """As it stands once the asker has been playing the seat."""
    table = asked_for(table)
    return table.with_player(table.person(0))


#: Each way gives the table, the phone that has the seat now, and the one that last saw its cards.
WAYS = {
    "asked for": lambda table: (asked_for(table), NEW, OLD),
    "passed on at once": lambda table: (by_link(asked_for(table), NEW, THIRD), THIRD, OLD),
    "linked to itself": lambda table: (by_link(asked_for(table), NEW, NEW), NEW, OLD),
    "taken back": lambda table: (handover.take_back(borrowed(table), OLD, 0), OLD, NEW),
    "linked back": lambda table: (by_link(borrowed(table), NEW, OLD), OLD, NEW),
}


def with_other_secrets(position, rng):
    """Seat 0 held other cards, and saw other things. POWER's rivals keep the hands they have."""
    if position.game.name == "election":
        return redeal(position, 0, rng)
    state, player = position.state, position.state.players[0]
    pool = rng.sample(state.deck + player.hand, len(state.deck + player.hand))
    hand, deck = (tuple(sorted(p)) for p in (pool[: len(player.hand)], pool[len(player.hand) :]))
    players = (replace(player, hand=hand), *state.players[1:])
    sightings = redeal(position, None, rng).state.sightings
    return replace(position, state=replace(state, players=players, deck=deck, sightings=sightings))


def played_on(table, rng):
    match = table.match
    move = rng.choice(match.position.legal)
    if phone := table.at_seat(int(move.split()[0])).holder:
        return play.by_phone(table, phone, match.prompt, [move], rng)
    return play.by_bots(table, match.prompt, [move], rng)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("game", "options"), [("power", {}), ("election", {"face_down": True})])
def test_neither_holder_is_shown_anything_that_depends_on_the_others_cards(
    room, game, options, way
):
    rng = Random(way)
    history = [each for each in random_game(game, 3, options, rng.random()) if each.waiting]
    too_soon = [each for each in history[: len(history) // 2] if not each.for_new_holder(0, rng)]
    table, holder, last = WAYS[way](table_at(rng.choice(too_soon), NAMES[:3], NAMES[:3]))

    def sees_no_secret(table, phone):
        hidden = at(table, redeal(table.match.position, None, rng))
        return shown(table, phone) == shown(hidden, phone)

    with room.app.test_request_context():
        assert sees_no_secret(table, holder)
        while not (moved := handover.settled(table, Random(0))).seats_held(holder):
            assert table.at_seat(0).bot == "hard"
            with pytest.raises(Refusal):
                handover.take_back(table, holder, 0)
            with pytest.raises(Refusal):
                play.look(table, holder, 0, table.match.prompt)
            table = played_on(table, rng)
        other = at(table, with_other_secrets(table.match.position, rng))
        assert shown(moved, holder, 0) == shown(handover.settled(other, Random(0)), holder, 0)
        assert sees_no_secret(moved, last)
    if game == "election":
        assert not any(row.money[0] for row in moved.match.position.view(0).contests)
