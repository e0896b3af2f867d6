"""The long-lived objects that every route uses."""

from functools import partial

from cachetools import LRUCache
from flask import Flask, current_app

from webapp.live.clock import Clock
from webapp.live.hub import Hub
from webapp.live.presence import Presence
from webapp.live.push_sender import PushSender
from webapp.settings import Settings
from webapp.storage.engine.relay import Relay
from webapp.storage.store import Store
from webapp.web.http.limits import Limits
from webapp.web.rendering import messages

_FRAGMENTS_KEPT = 128


class Services:
    def __init__(self, app: Flask, store: Store, hub: Hub, settings: Settings) -> None:
        self.settings = settings
        self.hub = hub
        self.store = store
        self.relay = Relay()
        self.presence = Presence(self.store)
        self.clock = Clock(self.store, settings)
        word = partial(messages.worded, app)
        self.push_sender = PushSender(self.store, self.hub, self.presence, settings, word)
        self.limits = Limits(settings, store.now)
        #: A move's answer and the mover's own stream carry the same fragment.
        self.fragments: LRUCache[tuple[object, ...], str] = LRUCache(_FRAGMENTS_KEPT)


def services() -> Services:
    found: Services = current_app.extensions["partyline"]
    return found
