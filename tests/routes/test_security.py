import re

import pytest
from werkzeug.test import create_environ, run_wsgi_app

from tests.games.deals import election
from tests.support.phone import HTMX

NEW_TABLE = {"game": "power", "company": "one_phone"}
FORWARDED = {"X-Forwarded-Proto": "https"}


def table_paths(room, phone, method):
    """Every route under /t/CODE that takes this method."""
    rules = (rule.rule for rule in room.app.url_map.iter_rules() if method in rule.methods)
    paths = [rule.replace("/t/<code>", phone.table) for rule in rules if "<code>" in rule]
    assert paths
    return [re.sub("<.*?>", "1", re.sub(r"<any\((\w+).*?>", r"\1", path)) for path in paths]


def cookies(response):
    return {each.partition("=")[0]: each for each in response.headers.getlist("Set-Cookie")}


def test_every_page_and_error_has_the_headers_and_is_never_stored(room):
    ana, _ = room.seat(election())
    responses = [ana.look(0), ana.move("nonsense")]
    for path in ["/", "/nowhere", "/tables", "/t/CCCCC", *table_paths(room, ana, "GET")]:
        with ana.client.get(path) as response:
            responses.append(response)
    for headers in (response.headers for response in responses):
        policy = headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert not re.search(r"unsafe|\*", policy)
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Referrer-Policy"] == "same-origin"
        assert headers["Cache-Control"] == "no-store"


def test_what_may_be_cached_sets_no_cookie(room):
    stylesheet = room.phone("/").page().select_one("[rel=stylesheet]")["href"]
    response = room.phone().client.get(stylesheet)
    assert response.cache_control.public
    assert not cookies(response)


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": "http://localhost"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://localhost.elsewhere.example"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
    ],
)
def test_every_post_from_another_site_is_refused(room, headers):
    ana, _ = room.seat(election())
    before = room.table(ana)
    for path in ["/tables", *table_paths(room, ana, "POST")]:
        response = ana.client.post(path, data=NEW_TABLE, headers=headers)
        assert (response.status_code, cookies(response)) == (403, {}), path
    assert room.table(ana) == before


@pytest.mark.parametrize(
    "headers", [{"Sec-Fetch-Site": "same-origin"}, {"Origin": "http://localhost"}, {}]
)
def test_a_post_from_this_site_or_from_no_browser_is_taken(room, headers):
    assert room.phone().client.post("/tables", data=NEW_TABLE, headers=headers).status_code == 303


@pytest.mark.parametrize(
    ("base_url", "trust_proxy", "headers", "secure"),
    [
        ("http://localhost", False, {}, False),
        ("https://localhost", False, {}, True),
        ("http://localhost", False, FORWARDED, False),
        ("http://localhost", True, FORWARDED, True),
        ("http://localhost", True, {}, False),
    ],
)
def test_cookies_are_guarded_and_secure_on_https(open_room, base_url, trust_proxy, headers, secure):
    client = open_room(trust_proxy=trust_proxy).phone().client
    response = client.post("/tables", base_url=base_url, data=NEW_TABLE, headers=headers)
    assert cookies(response).keys() == {"phone", "session"}
    for cookie in cookies(response).values():
        assert "; HttpOnly" in cookie
        assert "; SameSite=Lax" in cookie
        assert ("; Secure" in cookie) == secure
    assert ("Strict-Transport-Security" in response.headers) == secure


@pytest.mark.parametrize(
    ("trust_proxy", "header", "second"),
    [(True, "Fly-Client-IP", 303), (False, "Fly-Client-IP", 429), (True, "X-Forwarded-For", 429)],
)
def test_whose_word_is_taken_for_the_address(open_room, trust_proxy, header, second):
    client = open_room(trust_proxy=trust_proxy, new_tables_per_hour=1).phone().client
    opened = [
        client.post("/tables", data=NEW_TABLE, headers={header: address}).status_code
        for address in ("192.0.2.1", "192.0.2.2")
    ]
    assert opened == [303, second]


def test_what_the_database_holds_is_no_use_as_a_cookie(room):
    ana, _ = room.seat(election())
    thief = room.phone(ana.table)
    thief.client.set_cookie("phone", room.table(ana).players[0].phone)
    assert thief.move(election().legal[0], ana.prompt).status_code == 403


@pytest.mark.parametrize("text", ["a%00b", "a%ED%A0%80b", "%FF"])
@pytest.mark.both_databases
def test_text_that_postgresql_cannot_store_breaks_nothing(room, text):
    host = room.phone().open_table("power")
    ana, _ = room.seat(election())
    form = "application/x-www-form-urlencoded"
    fields = "&".join(f"{name}={text}" for name in ("name", "name-0", "move", "prompt", "reaction"))
    for phone in (host, ana, room.phone(host.table)):
        for path in ("/join", "/setup", "/moves", "/react", f"/seats/{text}"):
            assert (
                phone.client.post(phone.table + path, data=fields, content_type=form).status_code
                < 500
            )
    assert host.client.get(f"/t/{text}").status_code == 404
    assert host.post("/setup", do="deal 1").status_code == 200
    assert host.client.get("/").status_code == 200


@pytest.mark.parametrize("escape", [r"\u0000", r"\ud800"])
def test_nor_does_such_text_spelled_in_json(room, escape):
    host = room.phone().open_table("power")
    assert host.post("/setup", do=f'preset {{"{escape}": 1}}').status_code == 422
    assert host.post("/setup", **{"power-keep_shown": f'"{escape}"'}).status_code == 422


@pytest.mark.parametrize(
    "host",
    [
        "",
        "a b",
        "a..b",
        "[",
        "a:0",
        "a:b",
        "é",
        "a/b",
        "a@b",
        "xn--",
        "a.xn--a",
        "a:99999",
        "a" * 64,
        "a." * 200,
    ],
)
def test_a_malformed_host_is_a_bad_request(room, host):
    _, status, headers = run_wsgi_app(room.app, create_environ() | {"HTTP_HOST": host})
    assert (status[:3], headers["X-Content-Type-Options"]) == ("400", "nosniff")


@pytest.mark.parametrize("host", ["party_line:8080", "[fdaa:0:1::2]:8080", "Ana-Mac.local."])
def test_an_unusual_host_is_not(room, host):
    answer = room.phone().client.get("/healthz", environ_overrides={"HTTP_HOST": host})
    assert answer.status_code == 200


def test_a_visit_renews_every_cookie_and_what_a_page_fetches_renews_none(room):
    ana, _ = room.seat(election())
    ana.client.post("/language", data={"language": "de"})
    ana.client.post("/tables", data=NEW_TABLE)
    held = {name: ana.client.get_cookie(name).value for name in ("phone", "language")}
    for visit in (
        ana.get(),
        ana.client.get("/"),
        ana.client.get("/rules/power"),
        ana.post("/pause"),
    ):
        assert cookies(visit).keys() == {"phone", "language", "session"}
        assert all(f"{name}={held[name]};" in cookies(visit)[name] for name in held)
        assert f"Max-Age={400 * 86_400};" in cookies(visit)["phone"]
    with ana.get("/events") as stream:
        fetched = [stream, ana.get(headers=HTMX), ana.post("/here"), ana.get("/glance")]
    assert not any(map(cookies, fetched))


def test_choosing_a_language_is_not_undone_by_renewing_the_last_one(room):
    client = room.phone().client
    for code in ("de", "fr"):
        client.post("/language", data={"language": code})
        assert client.get_cookie("language").value == code


def test_a_part_with_no_name_is_a_bad_request(room):
    ana, _ = room.seat(election())
    for disposition in (b"form-data", b"form-data; filename=a"):
        part = b"--cut\r\nContent-Disposition: %b\r\n\r\n0\r\n--cut--\r\n" % disposition
        for path in ("/moves", "/setup"):
            kind = "multipart/form-data; boundary=cut"
            assert (
                ana.client.post(ana.table + path, data=part, content_type=kind).status_code == 400
            )
