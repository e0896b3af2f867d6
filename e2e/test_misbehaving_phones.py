"""Tunnels, restarts, flat batteries, and networks that let little through."""

import pytest
from playwright.sync_api import expect

from e2e import games
from e2e.player import Player
from webapp.web.rendering.assets import HTMX_URL
from webapp.web.rendering.templating import STATIC


@pytest.mark.extended
def test_a_game_outlives_a_tunnel_a_reload_a_lock_and_a_server_restart(sit, server):
    moves = games.ONE_ROUND_MOVES
    party = sit(games.one_round())
    ana, ben = party

    ana.page.context.set_offline(True)
    expect(ana.page.get_by_text("Reconnecting")).to_be_visible()
    ben.play(moves[0])
    ana.page.context.set_offline(False)
    ana.sees("Ana, you drew a king")
    expect(ana.page.get_by_text("Reconnecting")).to_be_hidden()

    ana.page.reload()
    ana.ready().sees("Ana, you drew a king")
    ben.hide()
    ana.play(moves[1])
    ben.hide(False)
    ben.sees("Ben, you drew a 9")

    server.kill()
    expect(ben.page.get_by_text("Reconnecting")).to_be_visible()
    ben.tap_out(moves[2])
    expect(ben.page.get_by_text("waiting for a signal")).to_be_visible()
    server.start()
    expect(ben.page.get_by_text("Reconnecting")).to_be_hidden()
    ana.sees("Ana, you drew a 4")

    party.play(*moves[3:])
    party.sees("{} votes to {}".format(*games.one_round_totals()))


@pytest.mark.parametrize("block", ["refused", "silent"])
@pytest.mark.extended
def test_polling_takes_over_where_streams_do_not_get_through(sit, block):
    party = sit(games.duel())
    for phone in party:
        phone.page.route("**/events", lambda route: block == "refused" and route.abort())
        phone.page.reload()
        phone.ready()
    party.play(*games.DUEL_MOVES[:4])
    party.sees("Ben collected $2.")
    expect(party[0].page.get_by_text("Reconnecting")).to_be_hidden()


def test_a_proxys_error_page_never_replaces_the_board(sit):
    ana, _ = sit(games.duel())
    ana.page.route("**/moves", lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"))
    ana.tap("Collect")
    expect(ana.page.get_by_text("waiting for a signal")).to_be_visible()
    ana.sees("Ana, your turn")
    ana.page.unroute("**/moves")
    ana.sees("Ana collected $2.")


@pytest.mark.extended
def test_a_player_moves_to_their_own_phone_in_the_middle_of_a_game(sit, new_phone):
    party = sit(games.duel(), [0, 1])
    party.play(*games.DUEL_MOVES[:3])
    [shared] = party
    shared.open("Menu", "Names and seats")
    shared.button("Move to another phone").last.click()
    link = shared.page.get_by_label("Link", exact=True).input_value()
    party.append(Player(new_phone()).sit_by_tapping({1: link[link.index("/t/") :]}, [1]))
    shared.tap("Close")
    shared.seats.remove(1)
    shared.sees("Ben’s seat moved to another phone.")
    party.play(*games.DUEL_MOVES[3:])
    party.sees("Ana wins!")


def test_a_seat_is_asked_for_approved_and_taken_back(sit, new_phone, server):
    ana, ben = sit(games.duel())
    ben.leave()
    server.advance(21)
    spare = Player(new_phone()).visit(ana.page.url)
    expect(spare.screen.locator(".players .away")).to_contain_text("Ben")
    server.advance(30)  # Until the seat has been away long enough.
    spare.open("Take a seat")
    spare.tap("Ask for this seat")
    ana.tap("Approve")
    expect(spare.page.get_by_role("timer")).to_be_visible()
    server.advance(20)
    spare.sees("Your cards")

    ben.hide(False)
    ben.sees("was moved to another phone")
    assert "businessman" not in ben.page.content().lower()
    ben.tap("Take it back")
    ben.sees("Your cards")
    expect(spare.page.locator(".hand")).to_have_count(0)


@pytest.mark.parametrize("cdn", ["working", "blocked", "hanging", "tampered"])
def test_htmx_comes_from_its_cdn_or_else_from_our_copy(new_phone, cdn):
    script = (STATIC / "vendor/htmx.min.js").read_bytes()
    cors = {"content_type": "text/javascript", "headers": {"Access-Control-Allow-Origin": "*"}}
    answers = {
        "working": lambda route: route.fulfill(body=script, **cors),
        "blocked": lambda route: route.abort(),
        "hanging": lambda route: None,
        "tampered": lambda route: route.fulfill(body=script + b";window.tampered = 1", **cors),
    }
    page = new_phone()
    # The page's clock stands still, so that a slow test machine is not taken for a slow CDN.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.route(HTMX_URL, answers[cdn])
    page.goto("/", wait_until="domcontentloaded")
    if cdn == "hanging":
        page.clock.run_for(1500)
    expect(page.locator("script[src*=htmx]")).to_have_count(1)
    page.clock.resume()
    page.wait_for_function("() => window.htmx")
    source = page.locator("script[src*=htmx]").get_attribute("src")
    assert (source == HTMX_URL) == (cdn == "working")
    assert page.evaluate("window.tampered") is None


def test_whoever_deletes_a_table_goes_home_though_the_news_outruns_the_answer(sit):
    ana, ben = party = sit(games.duel())
    party.play(*games.DUEL_MOVES)
    held = []
    ana.page.route("**/delete", lambda route: held.append((route, route.fetch())))
    ana.open("Menu", "Delete the table")

    # Only a page that has heard the news, and stayed, goes on to poll.
    with ana.page.expect_response(lambda poll: poll.status == 404 and "since=" in poll.url):
        ana.tap("Yes, delete it")
    expect(ben.page.locator("main")).to_contain_text("Ana deleted it")
    [(route, answer)] = held
    route.fulfill(response=answer)
    expect(ana.page.get_by_role("link", name="Open a saved game")).to_be_attached()
