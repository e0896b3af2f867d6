"""A phone for tests: a cookie jar that reads pages and submits their forms."""

import json
from functools import partial
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

from tests.games.deals import record_of
from webapp.games.record import Record
from webapp.tables.next_game import dealing

HTMX = {"HX-Request": "true"}


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def words(element):
    """An element's text as someone would read it."""
    return " ".join(element.get_text().split())


class Phone:
    """`client` is Flask's test client, or anything with the same `get` and `post`."""

    def __init__(self, client, table=None):
        self.client = client
        self.table = table

    def get(self, path="", **options):
        return self.client.get(self.table + path, **options)

    def post(self, path, htmx=True, **fields):
        return self.client.post(self.table + path, data=fields, headers=HTMX if htmx else {})

    def page(self, path=""):
        return soup(self.get(path))

    def sees(self, path=""):
        page = self.page(path)
        return words(page.select_one("main"))

    def open_table(self, game, company="one_phone"):
        opened = self.client.post("/tables", data={"game": game, "company": company})
        assert opened.status_code == 303
        self.table = opened.headers["Location"]
        return self

    def take_seat(self, link):
        assert self.client.post(link).status_code == 303
        self.table = link.partition("/seats/")[0]
        return self

    def join(self, name=""):
        self.does("/join", name=name)
        return self

    def does(self, path, **fields):
        """Post something that has to be accepted."""
        response = self.post(path, **fields)
        assert response.status_code == 200, words(soup(response))
        return response

    def set_up(self, do="", **fields):
        return self.does("/setup", do=do, **fields)

    def link_for(self, player):
        """A new link to one of this phone's seats, as a path."""
        link = soup(self.does(f"/players/{player}/link")).select_one('[value*="/seats/"]')["value"]
        return urlsplit(link).path

    @property
    def prompt(self):
        return self.page().select_one(f'form[action="{self.table}/moves"] [name=prompt]')["value"]

    def move(self, move, prompt=None):
        return self.post("/moves", move=move, prompt=prompt or self.prompt)

    def play(self, *moves):
        for move in moves:
            response = self.move(move)
            assert response.status_code == 200, words(soup(response))

    def look(self, seat, **fields):
        return self.post("/look", seat=seat, prompt=self.prompt, **fields)


def import_table(store, position, players=None):
    """What `partyline import` does. Returns the table's path and each seat's link."""
    record = Record.from_json(json.dumps(record_of(position, players)))
    table = store.open(position.game.name, partial(dealing.resume, record=record, rng=store.rng))
    path = f"/t/{table.code}"
    return path, [f"{path}/seats/{player.link}" for player in table.players]


class Stream:
    """A phone's open stream, through Flask's test client. `next` waits for a change."""

    def __init__(self, phone):
        self.response = phone.get("/events", buffered=False)
        self._messages = iter(self.response.response)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.response.close()

    def __next__(self):
        return next(self._messages).decode()


def gather(room, game, *names):
    """A lobby with a phone for each name. The first is the host."""
    host = room.phone().open_table(game, "own_phones")
    host.set_up(**{"name-0": names[0]})
    return [host, *(room.phone(host.table).join(name) for name in names[1:])]
