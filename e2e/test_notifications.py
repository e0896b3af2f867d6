"""Turning notifications on, and a message from the move to the service worker."""

import json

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
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.key_given = JSON.stringify([...applicationServerKey]);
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
    ben.open("Back to the table")
    deliver(ben.ready().page, server.url, browser.messages[-1])
    wait_until(lambda: page.evaluate(_SHOWN))
    assert worker.evaluate(_TAP) == ["focus", server.url + table]

    page.goto("/notifications")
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
