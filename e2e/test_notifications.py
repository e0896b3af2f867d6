"""Turning notifications on, and a message from the move to the service worker."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e import audit, games
from e2e.chromium import HOME_NETWORK_NAME
from e2e.player import Player
from tests.support.phone import Phone
from tests.support.push_service import PushService
from tests.support.server import StagedServer, wait_until

# The browser's own would subscribe at its maker's push service.
_SUBSCRIBES_HERE = """{
    const { endpoint, ...keys } = %s;
    const kept = () => localStorage.key_given ? {
        options: { applicationServerKey: new Uint8Array(JSON.parse(localStorage.key_given)) },
        toJSON: () => ({ endpoint, keys }),
        unsubscribe: async () => delete localStorage.key_given,
    } : null;
    PushManager.prototype.getSubscription = async () => kept();
    PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
        if (localStorage.refuses) throw new Error("The push service says no.");
        const bytes = key.length === 65 ? key : Uint8Array.from(
            atob(key.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
        localStorage.key_given = JSON.stringify([...bytes]);
        return kept();
    };
}"""
_SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body }) => [title, body])"""
# No test can tap the system's tray, and only a real tap may open or focus a window.
_TAP = """async () => {
    const [notification] = await registration.getNotifications();
    return new Promise((done) => {
        clients.openWindow = async (url) => done(["open", url]);
        WindowClient.prototype.focus = async function () { done(["focus", this.url]); };
        dispatchEvent(new NotificationEvent("notificationclick", { notification }));
    });
}"""
IPHONE = {"user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)", "has_touch": True}


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def server(tmp_path, service):
    with StagedServer(tmp_path / "server", push_origins=service.origin) as server:
        yield server


def deliver(page, origin, message):
    devtools = page.context.new_cdp_session(page)
    found = []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("true") and found)
    push = {"origin": origin, "registrationId": found[0]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(message)})


def test_a_turn_reaches_the_service_worker_and_a_tap_opens_the_table(new_phone, server, service):
    table, links = server.import_table(games.duel(), ["Ana", "Ben"])
    ana = Phone(server.client()).take_seat(links[0])
    page = new_phone(service_workers="allow", permissions=["notifications"])
    browser = service.browser()
    page.context.add_init_script(_SUBSCRIBES_HERE % json.dumps(browser.fields))
    ben = Player(page).sit(links, [1])
    page.goto(f"/notifications?table={table[3:]}")
    ben.tap("Turn on notifications")
    expect(page.get_by_text("Notifications are on")).to_be_visible()
    assert list(audit.faults(page)) == []
    assert page.evaluate("localStorage.notified") == "true"

    for act, words in [
        (lambda: ana.play("0 collect"), "Ben, it’s your turn against Ana."),
        (lambda: ana.does("/nudge"), "👋 Ben, you have a nudge from Ana."),
    ]:
        act()
        server.advance(5)
        wait_until(lambda words=words: words in browser.bodies)
        deliver(page, server.url, browser.messages[-1])
        wait_until(lambda words=words: page.evaluate(_SHOWN) == [[f"POWER · {table[3:]}", words]])

    [worker] = page.context.service_workers
    assert worker.evaluate(_TAP) == ["open", table]
    deliver(page, server.url, browser.messages[-1] | {"tag": "a"})  # Safari ignores tags.
    wait_until(lambda: page.evaluate(_SHOWN))
    deliver(page, server.url, browser.messages[-1] | {"tag": "b", "body": "Later"})
    wait_until(lambda: [body for _, body in page.evaluate(_SHOWN)] == ["Later"])
    page.context.add_init_script("navigator.setAppBadge = async (count) => window.badge = count")
    ben.open("Back to the table")
    wait_until(lambda: not page.evaluate(_SHOWN))
    page.wait_for_function("() => window.badge === 1")
    ben.ready().play("1 collect")
    page.wait_for_function("() => window.badge === 0")
    deliver(page, server.url, browser.messages[-1])
    wait_until(lambda: page.evaluate(_SHOWN))
    assert worker.evaluate(_TAP) == ["focus", server.url + table]

    # The server drops the subscription. A visit mends it, or else offers it again.
    drop = "() => fetch('/notifications/off', { method: 'POST' }).then(() => {})"
    page.evaluate(drop)
    with page.expect_response(f"{server.url}/notifications"):
        page.goto("/")
    offer = page.get_by_text("Get a notification")
    expect(offer).to_be_hidden()
    page.evaluate(drop)
    page.evaluate("localStorage.refuses = true")
    page.goto("/")
    expect(offer).to_be_visible()
    page.evaluate("delete localStorage.refuses")
    page.goto("/notifications")
    ben.tap("Turn on notifications")
    ben.tap("Turn off notifications")
    expect(ben.button("Turn on notifications")).to_be_visible()
    assert page.evaluate("localStorage.notified") == "false"


def test_a_browser_that_says_no_and_plain_http_are_each_told_why(new_phone, server):
    page = new_phone(service_workers="allow")
    page.add_init_script("Notification.requestPermission = async () => 'denied'")
    page.goto("/notifications")
    Player(page).tap("Turn on notifications")
    expect(page.get_by_text("blocked for this site")).to_be_visible()
    page.goto(f"http://{HOME_NETWORK_NAME}:{server.port}/notifications")
    expect(page.get_by_text("need https")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


def test_an_iphone_carries_its_seat_to_the_home_screen_app(new_phone, server):
    table, links = server.import_table(games.duel())
    safari = Player(new_phone(**IPHONE, permissions=["clipboard-read", "clipboard-write"]))
    safari.page.add_init_script("delete window.PushManager")
    safari.sit(links, [0]).page.goto("/notifications")
    expect(safari.page.get_by_text("Add to Home Screen")).to_be_visible()
    assert list(audit.faults(safari.page)) == []
    safari.tap("Move all your tables")
    safari.tap("Copy")
    expect(safari.button("Copied")).to_be_visible()

    app = Player(new_phone(**IPHONE))
    app.page.goto("/")
    app.page.get_by_role("textbox").fill(safari.page.evaluate("navigator.clipboard.readText()"))
    app.tap("Join")
    app.tap("Move to this phone")
    expect(app.button("Turn on notifications")).to_be_visible()
    app.visit(table).play("0 collect")


@pytest.mark.extended
def test_an_app_that_has_the_seat_offers_notifications_and_shares_a_download(new_phone, server):
    table, links = server.import_table(games.duel())
    page = new_phone(**IPHONE)
    page.add_init_script("navigator.standalone = true; navigator.share = async (s) => shared = s")
    ana = Player(page).sit(links, [0])
    Phone(server.client()).take_seat(links[1]).does("/concede", number=1, seat=1)
    page.goto("/")
    expect(page.get_by_text("Get a notification")).to_be_visible()
    assert list(audit.faults(page)) == []
    page.goto(f"{table}/games/1/recap")
    ana.open("Download")
    page.wait_for_function("() => window.shared")
    assert json.loads(page.evaluate("shared.files[0].text()"))["game"] == "power"


def test_a_note_goes_with_whichever_move_is_tapped(new_phone, server):
    page = new_phone()
    page.goto("/")
    page.get_by_text("Not in the same room?").click()
    ana = Player(page)
    ana.tap("Play POWER apart")
    ana.ready().tap("Deal the cards")
    page.get_by_label("Add a note to your move").fill("Beat that")
    assert list(audit.faults(page)) == []
    ana.play("0 collect")
    ben = Phone(server.client(), urlsplit(page.url).path).join("Ben")
    assert "Beat that" in ben.sees()
