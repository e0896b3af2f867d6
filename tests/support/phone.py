"""A phone for tests: a cookie jar that reads pages and submits their forms."""

import json
from functools import partial

from bs4 import BeautifulSoup

from tests.games.deals import record_of
from webapp.games.record import Record
from webapp.tables import evening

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
    table = store.open(position.game.name, partial(evening.resume, record=record))
    path = f"/t/{table.code}"
    return path, [f"{path}/seats/{player.link}" for player in table.players]
