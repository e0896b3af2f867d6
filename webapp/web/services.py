"""The long-lived objects that every route uses."""

from collections.abc import Callable
from functools import partial
from random import Random

from cachetools import LRUCache
from flask import current_app

from webapp.live.clock import Clock
from webapp.live.courier import Courier
from webapp.live.hub import Hub
from webapp.live.presence import Presence
from webapp.settings import Settings
from webapp.storage.store import Engine, Store
from webapp.tables.evening import CHANCE
from webapp.web import messages
from webapp.web.limits import Limits

_FRAGMENTS_KEPT = 128


class Services:
    def __init__(
        self, engine: Engine, settings: Settings, now: Callable[[], float], rng: Random = CHANCE
    ) -> None:
        self.settings = settings
        self.hub = Hub(settings)
        self.store = Store(engine, self.hub, settings, now, rng)
        self.presence = Presence(self.store)
        self.clock = Clock(self.store, settings)
        app = current_app._get_current_object()  # type: ignore[attr-defined]
        word = partial(messages.worded, app)
        self.courier = Courier(self.store, self.hub, self.presence, settings, word)
        self.limits = Limits(settings, now)
        #: A move's answer and the mover's own stream carry the same fragment.
        self.fragments: LRUCache[tuple[object, ...], str] = LRUCache(_FRAGMENTS_KEPT)


def services() -> Services:
    found: Services = current_app.extensions["partyline"]
    return found
