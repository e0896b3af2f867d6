"""Whole games and whole evenings, with a browser context for each phone."""

import re

import pytest
from playwright.sync_api import expect

from e2e import games
from e2e.chromium import HOME_NETWORK_NAME
from e2e.player import Party, Player
from tests.games.deals import election, power


def test_a_whole_election_on_a_home_networks_plain_http(new_phone, server):
    _, links = server.import_table(games.one_round())
    phones = [
        Player(new_phone(base_url=f"http://{HOME_NETWORK_NAME}:{server.port}")) for _ in links
    ]
    party = Party([phone.sit_by_tapping(links, [seat]) for seat, phone in enumerate(phones)])
    ana, ben = party
    assert ana.page.evaluate("isSecureContext") is False
    ana.sees("Waiting for Ben")
    expect(ben.page).to_have_title(re.compile("Your turn"))
    expect(ana.page).not_to_have_title(re.compile("Your turn"))
    ana.open("Invite")
    ana.tap("Share")
    expect(ana.button("Copied")).to_be_visible()
    ana.tap("Close")

    party.play(*games.ONE_ROUND_MOVES)

    party.sees("{} votes to {}".format(*games.one_round_totals()))


def test_a_whole_game_of_power_on_a_phone_each(sit):
    party = sit(games.duel())
    party.play(*games.DUEL_MOVES)
    party.sees("Ana wins!")
    ana, ben = party
    ana.tap("Rematch")
    ben.sees("Ana would like another game.")
    ben.sees("Ana wins!")
    ben.tap("Rematch")
    party.sees("Everyone has two cards and $4.")


@pytest.mark.extended
def test_five_friends_on_three_phones_with_a_watcher(sit, new_phone):
    party = sit(games.five(), [0, 1], [2], [3, 4])
    watcher = Player(new_phone(viewport={"width": 1920, "height": 1080})).visit(party[0].page.url)
    watcher.sees("the cards are already dealt")
    party.append(watcher)

    for move in games.FIVE_MOVES:
        if move.endswith("allow"):
            for phone in [each for each in party if each.screen.locator(".calling").count()]:
                phone.play(move)
            party.catch_up()
        else:
            party.play(move)
        expect(watcher.page.locator(".hand, .cover, .actions")).to_have_count(0)

    party.sees("Cy wins!")
    watcher.tap("Take a seat for the next game")
    party[0].sees("Player 6")


def test_joining_a_live_lobby_by_code(new_phone):
    host, guest = Player(new_phone()), Player(new_phone())
    host.page.goto("/")
    host.button("A phone each").last.click()
    code = host.ready().page.locator(".invitation .code").inner_text()
    host.page.get_by_label("Name of player 1").press_sequentially("An")

    guest.page.goto("/")
    guest.open("Join")
    expect(guest.page.get_by_label("code")).to_be_focused()
    guest.page.keyboard.type(f" {code[:2]}-{code[2:]} ".lower())
    guest.tap("Join")
    guest.ready().page.get_by_label("Your name").fill("Ben")
    guest.tap("Take a seat")
    host.sees("Ben")
    host.page.keyboard.type("a")  # The push took neither the focus nor the letters.
    guest.tap("Player on this phone")
    host.sees("Player 3")
    host.tap("Move Ben up")
    expect(guest.screen.locator(".people li").nth(1)).to_contain_text("Ana")
    host.tap("Deal the cards")

    expect(guest.screen.locator(".players bdi")).to_have_text(["Ben", "Ana", "Player 3"])


def test_a_choice_survives_other_peoples_changes(sit):
    party = sit(power(("banker ceo", "lawyer ceo", "lawyer ceo"), ["0 banker"]))
    _, ben, _ = party
    call = ben.page.get_by_role("radio", name="Call the bluff")
    call.click()
    party.play("2 allow")
    expect(call).to_be_checked()
    expect(call).to_be_focused()
    ben.tap("Yes, call it")
    party.sees("Ben called")


def test_an_answer_that_was_overtaken_does_not_put_an_older_board_back(sit):
    ana, ben = sit(election("7 K", ("K 5", "Q")))
    held = []
    ana.page.route("**/moves", lambda route: held.append((route, route.fetch())))
    ana.play("0 place 0")
    ben.sees("Ben, you drew")
    ben.play("1 place 1")
    ana.sees("Ana, you drew a 5")
    route, older = held[0]
    route.fulfill(response=older)
    expect(ana.page.locator(".htmx-request")).to_have_count(0)
    assert ana.revision == ben.revision


def test_the_countdown_shows_and_a_pause_stops_it(sit, server):
    party = sit(games.duel())
    ana, ben = party
    ben.page.clock.install()
    party.play("0 banker")
    ben.page.clock.fast_forward(11_000)
    expect(ben.page.get_by_role("timer")).to_have_text(re.compile(r"^\d$"))
    ana.open("Menu")
    ana.tap("Pause for food")
    ben.sees("Paused by Ana")
    server.advance(30)
    ben.tap("Resume")
    expect(ana.page.locator(".paused")).to_have_count(0)
    server.advance(19)
    ana.call_in()
    expect(ana.page.get_by_role("timer")).to_be_visible()
    server.advance(1)
    ben.sees("Ben, your turn")


@pytest.mark.parametrize(
    ("links", "button", "notice"),
    [
        (["Menu"], "Pause for food", "Paused by Cy"),
        (["Menu", "End the game"], "Yes, end it", "Cy would like to end this game"),
    ],
    ids=["a pause", "a wish to end"],
)
def test_an_interruption_is_not_hidden_behind_an_uncovered_hand(sit, links, button, notice):
    shared, cy = sit(games.five(), [0, 1, 3, 4], [2])
    shared.uncover()
    cy.open(*links)
    cy.tap(button)
    shared.tap("Show the table")
    shared.sees(notice)
    expect(shared.page.locator(".uncovered")).to_have_count(0)


def test_a_nudge_vibrates_the_phone_that_is_waited_for_and_reactions_reach_the_table(sit):
    ana, ben = sit(games.duel())
    ana.page.evaluate("() => { navigator.vibrate = () => (window.buzzed = true); }")
    ben.tap("Nudge")
    ana.page.wait_for_function("() => window.buzzed")
    ben.keep_messages()
    ana.open("React")
    ana.tap("Bravo")
    ben.sees("Ana: Bravo")


def test_ending_takes_a_second_phone(sit):
    party = sit(games.duel())
    ana, ben = party
    ana.open("Menu", "End the game")
    ana.tap("Yes, end it")
    ben.tap("End it")
    party.sees("Game ended")


def test_no_line_of_those_awaited_starts_with_a_comma(sit):
    ana, _ = sit(power(["banker ceo", "lawyer politician"] * 4, ["0 banker"]), [0], range(1, 8))
    strays = """(status) => [...status.querySelectorAll("bdi")].slice(0, -2).filter((name) => {
        const comma = new Range();
        comma.setStart(name.nextSibling, 0);
        comma.setEnd(name.nextSibling, 1);
        return comma.getBoundingClientRect().left < name.getBoundingClientRect().left;
    }).length"""
    for width in range(320, 400, 4):
        ana.page.set_viewport_size({"width": width, "height": 640})
        assert ana.screen.locator(".waiting .status").evaluate(strays) == 0
