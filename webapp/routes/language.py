"""Choosing this phone's language."""

import re
from contextlib import suppress

from flask import Blueprint, Response, url_for

from webapp.storage.push import subscriptions
from webapp.tables.refusals import Unavailable
from webapp.web.http import fields
from webapp.web.i18n import languages
from webapp.web.i18n.catalogues import offered
from webapp.web.phones import this_phone
from webapp.web.rendering import screens
from webapp.web.services import services

# No second slash or backslash at the start, either of which a browser reads as another site.
_OUR_PATH = re.compile(r"/(?!/)[\w/?&=%.~-]{0,300}", re.ASCII)

routes = Blueprint("language", __name__)


@routes.post("/language")
def choose() -> Response:
    if not (language := offered().get(fields.text("language"))):
        raise fields.Garbled
    services().limits.moves.spend(this_phone())
    with suppress(Unavailable):  # Notifications lag behind, but the pages still change.
        subscriptions.set_language(services().store, this_phone(), language.code)
    back = fields.text("back")
    response = screens.go_to(back if _OUR_PATH.fullmatch(back) else url_for("home.home"))
    return languages.remember(language, response)
