"""No request gets a 500. These go to a real server as bytes, since a client would tidy them."""

import json
import re
import socket
from pathlib import Path
from urllib.parse import quote_from_bytes

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import webapp
from tests.games.deals import election, power, random_game, record_of
from tests.support.party import Party
from tests.support.phone import Phone
from tests.support.server import Server
from webapp.app import create_app
from webapp.settings import Settings

NO_LIMIT = 1_000_000
# Whatever the routes and forms spell out, so that a new field is tried without being listed.
ROUTES = "".join(each.read_text() for each in Path(webapp.__file__).parent.glob("routes/*.py"))
FIELDS = sorted(
    {*re.findall(r'(?:fields\.\w+|\.get)\("([\w-]+)"', ROUTES)}
    | {"move", "word-slot", "name-0", "power-keep_shown", "election-rounds", "file", "hint"}
)
*_, FINISHED = random_game("power", 2, {}, seed=1)

WORDS = (
    "0|1|-1|2|999999999|99999999999999999999|1e9|nan|²|٣|power|election|one_phone|hard|bravo|1.0|"
    'deal 1|preset {}|preset []|0 collect|0 place 0|* deal|null|[[]]|{"a":1}|\0|\u202e|..|%| |'
)
words = st.sampled_from([*WORDS.split("|"), json.dumps(record_of(FINISHED))]).map(str.encode)
odd = words | st.text(max_size=8).map(str.encode) | st.binary(max_size=8)
escaped = odd.map(lambda text: quote_from_bytes(text[:200], safe="").encode())
on_one_line = odd.map(lambda text: re.sub(rb"[\r\n\0]", b"", text[:200]))
forms = st.dictionaries(st.sampled_from(FIELDS).map(str.encode), odd, max_size=4)
HEADERS = {
    "Host": ["localhost", "[::1]", "[::", "a..b", "a:99999", "a_b", "xn--", "1.1.1.1.1"],
    "HX-Request": ["true"],
    "Accept": ["*/*;q=x"],
    "Accept-Encoding": ["gzip;q=nan", ";;"],
    "Accept-Language": ["*;q=9", "en-"],
    "Content-Type": ["multipart/form-data", "multipart/form-data; boundary=é", "a; b*=c''%"],
    "Cookie": ['session=.x.y.z; phone="', "session=e30.é."],
    "Fly-Client-IP": [":", "::1%1", "::ffff:1"],
    "X-Forwarded-Proto": ["https"],
    "Transfer-Encoding": ["chunked"],
}
headers = st.lists(
    st.one_of(
        (st.sampled_from(usual).map(str.encode) | on_one_line).map(f"{name}: ".encode().__add__)
        for name, usual in HEADERS.items()
    ),
    max_size=2,
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = dict.fromkeys(
        ("wrong_codes_per_minute", "wrong_codes_per_phone", "pages_per_ten_minutes"), NO_LIMIT
    )
    folder = tmp_path_factory.mktemp("odd")
    with Server(folder, trust_proxy=True, moves_per_minute=NO_LIMIT, **limits) as server:
        yield server


def status_of(server, request):
    with socket.create_connection(("127.0.0.1", server.port), 30) as connection:
        connection.sendall(request)
        connection.shutdown(socket.SHUT_WR)
        return int(connection.recv(12).split()[1])


def plain(form):
    return b"&".join(b"%b=%b" % (name, quote_from_bytes(form[name]).encode()) for name in form)


def multipart(form):
    part = b'--cut\r\nContent-Disposition: form-data; name="%b"%b\r\n\r\n%b\r\n'
    parts = (part % (name, b"; filename=a" * (name == b"file"), form[name]) for name in form)
    return b"".join(parts) + b"--cut--\r\n"


def odd_parts(headings):
    return b"".join(b"--cut\r\n%b\r\n\r\n0\r\n" % each for each in headings) + b"--cut--\r\n"


headings = st.lists(
    st.sampled_from([b"name=move", b"name=", b"name", b"filename=a", b"name*=x''%ff", b'name="']),
    max_size=2,
).map(lambda parameters: b"; ".join([b"Content-Disposition: form-data", *parameters]))
odd_forms = st.lists(headings | on_one_line, min_size=1, max_size=2).map(odd_parts)
labels = st.sampled_from(["xn--", "xn--a", "XN--0", "xn--mnchen-3ya", "", "-", "a", "1", "a" * 64])
hosts = st.tuples(
    st.lists(labels, min_size=1, max_size=3).map(".".join)
    | st.from_regex(r"\[[0-9a:.%]{0,6}\]", fullmatch=True),
    st.sampled_from(["", ":", ":0", ":80", ":65536"]),
).map("".join)


bodies = st.one_of(
    st.tuples(st.just(b"application/x-www-form-urlencoded"), forms.map(plain) | odd),
    st.tuples(st.just(b"multipart/form-data; boundary=cut"), forms.map(multipart) | odd_forms),
)
queries = forms.map(plain) | st.tuples(st.sampled_from(FIELDS), on_one_line).map(
    lambda field: field[0].encode() + b"=" + field[1].replace(b" ", b"+")
)
usual_parts = st.sampled_from([b"0", b"1", b"power", b"election"])


def try_route(server, rule, phones):
    methods = sorted(rule.methods - {"OPTIONS"})

    @settings(
        max_examples=25,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data(), st.sampled_from(methods), st.sampled_from(phones), queries, headers, bodies)
    def answers(data, method, phone, query, more, body):
        path = re.sub(
            r"<any\(['\"]?([\w-]+).*?>", r"\1", rule.rule.replace("/t/<code>", phone.table)
        )
        target = re.sub(rb"<.*?>", lambda _: data.draw(usual_parts | escaped), path.encode())
        kind, content = body if method == "POST" else (b"text/plain", b"")
        head = [
            b"%b %b?%b HTTP/1.1" % (method.encode(), target, query),
            *more,
            b"Cookie: phone=%b" % phone.client.cookies.get("phone", "").encode(),
            b"Content-Type: %b" % kind,
            b"Content-Length: %d" % len(content),
        ]
        assert status_of(server, b"\r\n".join([*head, b"", content])) < 500

    answers()


@pytest.mark.extended
def test_every_route(server):
    app = create_app(Settings(database_url=server.environment["DATABASE_URL"], secret_key="k"))
    phones = [
        Phone(server.client()).open_table("power"),
        *(Party(server, position).phones[0] for position in (election(), power(), FINISHED)),
    ]
    phones.append(Phone(server.client(), phones[1].table))
    # Last, what would leave the others no table to be tried on.
    final = ("delete", "leave", "end", "concede")
    for rule in sorted(app.url_map.iter_rules(), key=lambda rule: rule.rule.endswith(final)):
        try_route(server, rule, phones)
    assert 'File "' not in server.log.read_text()


def test_any_host_and_any_parts_from_a_seated_phone(server):
    """These few kinds get many tries, where `test_every_route` gives each route a few of all."""
    phone = Party(server, election()).phones[0]
    table, cookie = phone.table.encode(), phone.client.cookies["phone"].encode()

    @settings(max_examples=150, derandomize=True, database=None, deadline=None)
    @given(hosts, odd_forms, st.sampled_from([b"moves", b"setup"]))
    def answers(host, form, action):
        for path in (b"%b/invite" % table, b"%b/tv" % table, b"//"):
            assert (
                status_of(server, b"GET %b HTTP/1.1\r\nHost: %b\r\n\r\n" % (path, host.encode()))
                < 500
            )
        head = b"POST %b/%b HTTP/1.1\r\nCookie: phone=%b\r\n" % (table, action, cookie)
        head += b"Content-Type: multipart/form-data; boundary=cut\r\n"
        assert status_of(server, head + b"Content-Length: %d\r\n\r\n%b" % (len(form), form)) < 500

    answers()


def test_no_answer_to_head_has_a_body(server):
    table = Party(server, FINISHED).phones[0].table
    for path in ("/games.jsonl", "/events", "/tv/events", "/games/1.json", "", "/nowhere"):
        with socket.create_connection(("127.0.0.1", server.port), 30) as connection:
            both = f"HEAD {table}{path} HTTP/1.1\r\n\r\nGET /healthz HTTP/1.0\r\n\r\n"
            connection.sendall(both.encode())
            _, following, _ = connection.makefile("rb").read().split(b"\r\n\r\n", 2)
        assert following.startswith(b"HTTP/1.1 200"), path


def test_a_byte_that_is_not_text_or_a_host_that_is_no_address_is_a_bad_request(server):
    assert status_of(server, b"GET / HTTP/1.1\r\nHost: [1:2]\r\n\r\n") == 400
    assert status_of(server, b"GET /join?code=\xff HTTP/1.1\r\n\r\n") == 400
    assert status_of(server, "GET /join?code=é HTTP/1.1\r\n\r\n".encode()) == 404
