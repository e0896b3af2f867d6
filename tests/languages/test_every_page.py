"""In the pseudo-language, whatever a player can reach has no Latin letters but names and codes."""

import json
import re
from random import Random
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests.games.deals import election, power
from tests.support import daily
from tests.support.phone import HTMX, gather, soup
from webapp.games.position import Position
from webapp.games.protocol import Level
from webapp.games.registry import GAMES
from webapp.live import studies

NAMES = ["Άννα", "Player 2", "Γιώργος", "Δάφνη"]
#: The product's name, a table's code, an address, and the bots, who have names like anyone's.
_THE_SAME_EVERYWHERE = re.compile(r"Party Line|English|\b[A-Z0-9]{5}\b|(https?://|localhost)\S*")
_READ_ALOUD = re.compile(r"alt|aria-label|placeholder|title|data-.*title")
_NOT_PAGES = re.compile(r"/static/|/events$|/record|/manifest")


def english_in(page):
    texts = [*page.stripped_strings]
    for element in page():
        texts += (value for name, value in element.attrs.items() if _READ_ALOUD.fullmatch(name))
    texts += (meta["content"] for meta in page.select("meta[name=description]"))
    return {text for text in texts if re.search("[A-Za-z]", _THE_SAME_EVERYWHERE.sub("", text))}


class Reader:
    """Reads in the pseudo-language, and keeps whatever it was shown in English."""

    def __init__(self):
        self.english, self.pages = set(), 0

    def takes(self, *phones):
        for phone in phones:
            phone.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "ru"
        return phones

    def reads(self, response):
        page = soup(response)
        self.english |= english_in(page)
        self.pages += 1
        return page

    def wanders(self, phone, start, depth=2):
        """Follow every link, but to each address once, whatever its query."""
        seen, links = set(), [start]
        for _ in range(depth + 1):
            pages = []
            for link in links:
                path, query = urlsplit(link)[2:4]
                kind = path, re.sub(r"\d+", "", query)
                if link.startswith("/") and kind not in seen and not _NOT_PAGES.search(path):
                    seen.add(kind)
                    if (response := phone.client.get(link)).mimetype == "text/html":
                        pages.append(self.reads(response))
            links = [a["href"] for page in pages for a in page.select("a[href]")]


@pytest.fixture
def reader():
    yield (reader := Reader())
    assert reader.pages
    assert not reader.english, "\n".join(sorted(reader.english))


def test_english_would_be_noticed(room):
    assert "How to play POWER" in english_in(soup(room.phone().client.get("/rules/power")))


def test_the_way_in_and_what_goes_wrong(room, reader):
    [phone] = reader.takes(room.phone())
    reader.wanders(phone, "/")
    for path in ("/t/22222", "/nowhere", "/language", "/records"):
        reader.reads(phone.client.get(path))
    reader.reads(phone.client.post("/language"))
    reader.reads(phone.client.post("/records", data={"record": "[]"}))
    reader.reads(phone.client.post("/tables", headers={"Sec-Fetch-Site": "cross-site"}))


@pytest.mark.parametrize("name", GAMES)
def test_every_step_of_every_lesson(room, reader, name):
    [phone] = reader.takes(room.phone())
    for rule, lesson in {"": GAMES[name].lesson, **GAMES[name].further_lessons}.items():
        for step in range(len(lesson.steps) + 1):
            reader.reads(phone.client.get(f"/learn/{name}?rule={rule}&at={step}"))


@pytest.mark.parametrize("name", GAMES)
def test_a_lobby(room, reader, name):
    host, guest = reader.takes(*gather(room, name, NAMES[0], ""))
    reader.reads(host.set_up("add easy"))
    for phone in (host, guest, *reader.takes(room.phone(host.table))):
        reader.wanders(phone, phone.table)
    reader.reads(host.get("/tv"))


def test_moving_to_another_phone(room, reader):
    old, new = reader.takes(*gather(room, "power", NAMES[0]), room.phone())
    for link in (
        reader.reads(old.client.post("/move")).select_one('[value*="/move/"]')["value"],
        old.link_for(0),
        "/move/spent",
    ):
        reader.reads(new.client.get(link))


@pytest.mark.slow
def test_the_deal_of_the_day(room, reader):
    anna, other = reader.takes(*room.seat(power(), players=NAMES[:2]))
    table = anna.table
    other.table = daily.finish(room, anna).table
    reader.reads(other.get())
    reader.reads(daily.begin(other).get())
    daily.play(room, other)
    for address in (anna.table, f"{anna.table}/menu", "/daily", f"{table}/rivalry"):
        reader.reads(anna.client.get(address))


def test_the_page_for_no_signal(room, reader):
    [phone] = reader.takes(room.phone())
    script = phone.client.get("/service-worker.js").text
    page, _ = json.JSONDecoder().raw_decode(script.partition("new Response(")[2])
    reader.reads(SimpleNamespace(text=page))


def test_a_game_that_is_interrupted(room, reader):
    anna, other = reader.takes(*room.seat(power(), players=NAMES[:2]))
    reader.reads(other.move("1 collect", prompt=anna.prompt))
    reader.reads(anna.move("0 collect", prompt="old"))
    for phone, action in [(other, "nudge"), (other, "pause"), (anna, "resume"), (other, "end")]:
        reader.reads(phone.post(f"/{action}"))
        reader.reads(anna.get())
    room.leave(other, here=[anna])
    reader.wanders(anna, anna.table)


def dealt(name, seats, **options):
    return Position.opening(GAMES[name], seats, options).settle(Random(1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("position", "groups"),
    [
        (power(), [[0], [1]]),
        (dealt("power", 4, bluff_blocks=True), [[0], [1, 2, 3]]),
        (election(rounds=1), [[0], [1]]),
        (dealt("election", 3, rounds=2, tricks=True, face_down=True), [[0, 1], [2]]),
    ],
    ids=["power", "power for four", "election", "election with house rules"],
)
def test_a_whole_game_and_looking_back_at_it(room, reader, monkeypatch, position, groups):
    monkeypatch.setattr(studies, "_PATIENCE", 60)  # So that the coach answers with its report.
    phones = reader.takes(*room.seat(position, *groups, players=NAMES[: position.seats]))
    [watcher] = reader.takes(room.phone(phones[0].table))
    room.store.change(room.table(watcher).code, lambda table: table.preferring(hints=True))
    reader.wanders(phones[0], watcher.table)
    rng = Random(1)
    while not (position := room.table(watcher).match.position).finished:
        room.time.now += 1
        seat = position.waiting[0]
        phone = next(phone for phone, seats in zip(phones, groups, strict=True) if seat in seats)
        reader.reads(watcher.get(headers=HTMX))
        reader.reads(watcher.get("/tv"))
        prompt = room.table(watcher).match.prompt
        reader.reads(phone.post("/look", seat=seat, prompt=prompt, hint="yes"))
        move = position.game.bots[Level.EASY](position.view(seat), rng)
        answer = phone.move(str(move), prompt)
        assert answer.status_code == 200
        reader.reads(answer)
    reader.wanders(phones[0], watcher.table, depth=3)
    for path in ("/log", "/tv", "/rivalry", "/corrections", "/games/1/coach"):
        reader.reads(page := phones[0].get(path))
        assert page.status_code == 200
    reader.wanders(phones[0], "/", depth=1)
    for move in range(0, len(position.moves), 3):
        reader.reads(phones[0].get(f"/games/1?move={move}"))
