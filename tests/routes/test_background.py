"""What a hidden tab is told, and the page for when there is no signal."""

from tests.games.deals import power
from tests.support.phone import soup


def glance(phone):
    return soup(phone.get("/glance")).div


def test_a_glance_says_whose_turn_it_is_and_nothing_of_the_cards(room):
    ana, ben = room.seat(power(("lawyer businessman",) * 2))
    assert glance(ben)["data-prompt"] == ""
    ana.play("0 collect")
    assert glance(ben)["data-prompt"] == ben.prompt
    assert glance(ben)["data-title"].startswith("● Your turn")
    assert "lawyer" not in ben.get("/glance").text.lower()


def test_a_glance_at_an_unchanged_table_draws_nothing(room):
    ana, _ = room.seat(power())
    assert ana.get(f"/glance?since={room.table(ana).revision}").status_code == 204


def test_a_phone_that_only_glances_goes_away_and_still_hears_of_an_old_nudge(room):
    ana, ben = room.seat(power())
    ana.post("/here", leaving="yes")
    ben.does("/nudge")
    for _ in range(3):
        room.wait(10, here=[ben])
        assert glance(ana)["data-nudge"] == "1"
    assert "Ana (away)" in ben.sees()


def test_a_watcher_has_nothing_to_glance_at(room):
    ana, _ = room.seat(power())
    assert room.phone(ana.table).get("/glance").status_code == 403


def test_a_browser_asks_afresh_for_the_service_worker(room):
    worker = room.app.test_client().get("/service-worker.js")
    assert (worker.mimetype, worker.headers["Cache-Control"]) == ("text/javascript", "no-store")
    assert "Set-Cookie" not in worker.headers
