"""The application factory."""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random, SystemRandom

from flask import Flask, has_request_context

from webapp import routes
from webapp.live.hub import Hub
from webapp.settings import Settings
from webapp.storage.engine import database
from webapp.storage.models import db
from webapp.storage.store import Store
from webapp.web.http import bodies, cookies
from webapp.web.i18n.catalogues import ENGLISH, offered
from webapp.web.i18n.languages import this_language
from webapp.web.rendering.templating import Templates
from webapp.web.services import Services


class _App(Flask):
    def __init__(self) -> None:
        super().__init__("webapp", static_folder=None, template_folder=None)
        self._templates = {ENGLISH.code: Templates(autoescape=True)}

    @property
    def jinja_env(self) -> Templates:  # type: ignore[override]
        """In the language of the phone that is asking, and otherwise in English."""
        return self.templates_in((this_language() if has_request_context() else ENGLISH).code)

    def templates_in(self, code: str) -> Templates:
        """Made on first use. A language that is not offered gets English."""
        if code not in self._templates:
            english = self._templates[ENGLISH.code]
            if code not in offered():
                return english
            self._templates[code] = english.translated(offered()[code])
        return self._templates[code]


def create_app(
    settings: Settings | None = None,
    now: Callable[[], float] = time.time,
    rng: Random | None = None,
) -> Flask:
    """Migrates the database. The clock and other chores are `server`'s to run."""
    settings = settings or Settings.load()
    url = database.database_url(settings.database_url)
    if settings.production:
        database.require_on_volume(url, Path(settings.volume))
    app = _App()
    app.config.update(
        SECRET_KEY=settings.secret_key,
        MAX_CONTENT_LENGTH=settings.request_bytes,
        MAX_FORM_PARTS=bodies.MOST_FIELDS,
        PERMANENT_SESSION_LIFETIME=cookies.LIFETIME,
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        SQLALCHEMY_DATABASE_URI=url,
        SQLALCHEMY_ENGINE_OPTIONS=database.engine_options(url),
    )
    app.session_interface = cookies.Sessions()
    db.init_app(app)
    with app.app_context():
        database.prepare(db.engine)
        hub = Hub(settings)
        store = Store(db.engine, hub, settings, now, rng or SystemRandom())
        app.extensions["partyline"] = Services(app, store, hub, settings)
    routes.install(app, settings)
    return app
