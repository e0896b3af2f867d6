"""However a shared phone's seats change, it shows no hand until its holder says who they are."""

from dataclasses import replace
from random import Random

import pytest

from tests.games.deals import NAMES, election, power
from tests.games.redeal import redeal
from tests.tables.in_memory import draw, draw_sheets, screen_of, table_at
from webapp.games.protocol import Level
from webapp.tables import play
from webapp.tables.next_game import dealing
from webapp.tables.seats import asking, handover, rights, seating
from webapp.tables.this_game import interruptions

SHARED = "shared"
POSITIONS = {
    "power": power(),
    "secret ballot": election("K 7", ("A 3", "9 4"), ["0 place 0", "1 place 1"], face_down=True),
}


def to_a_bot(table, who):
    return handover.give_to_bot(table, SHARED, who, Level.EASY)


def by_link(table, who, source=SHARED, target="other"):
    table = handover.make_link(table, source, who)
    return handover.use_link(table, target, table.player(who).link)


def there_and_back_and_away(table, who):
    table = play.look(by_link(table, who), SHARED, 1 - who, table.match.prompt)
    return by_link(by_link(table, who, "other", SHARED), who)


def by_asking(table, who):
    table = seating.seat_person(table, "Cy", "other").with_this_game(first_latecomer=9)
    table = rights.welcomed(table, SHARED).but(away_since={SHARED: -99})
    table = asking.approve(asking.ask(table, "other", who, 30), "other", who, 0)
    return asking.complete(table).but(away_since={})


def between_games(table, who):
    table = by_link(interruptions.end(table, SHARED, 1), who)
    return dealing.deal(table, table.host, 2, Random(1))


def removed_for_a_bot(table, who):
    table = seating.remove(interruptions.end(table, SHARED, 1), SHARED, who)
    return dealing.deal(seating.add_bot(table, SHARED, Level.EASY), SHARED, 2, Random(1))


def shown(table):
    return screen_of(table, SHARED).board().view, draw(table, SHARED), draw_sheets(table, SHARED)


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("game", POSITIONS)
@pytest.mark.parametrize(
    "change",
    [to_a_bot, by_link, there_and_back_and_away, by_asking, between_games, removed_for_a_bot],
)
def test_redealing_every_hand_changes_nothing_on_the_phone(room, change, game, who):
    table = change(table_at(POSITIONS[game], NAMES[:2], [SHARED] * 2), who)
    assert len(table.seats_held(SHARED)) == 1
    with room.app.test_request_context():
        for seed in range(3):
            record = replace(
                table.match.record, position=redeal(table.match.position, None, Random(seed))
            )
            assert shown(table) == shown(table.but(match=table.match.but(record=record)))


@pytest.mark.parametrize(("change", "own_phone"), [(by_link, True), (to_a_bot, False)])
def test_a_logged_look_makes_it_one_players_phone_unless_a_rival_is_still_at_it(change, own_phone):
    table = change(table_at(power(), NAMES[:2], [SHARED] * 2), 0)
    table = play.look(table, SHARED, 1, table.match.prompt)
    assert table.match.notes[-1].kind == "looked"
    assert bool(screen_of(table, SHARED).board().view.hand) is own_phone
