"""Which language a phone reads: its own choice, or else the first that its browser asks for."""

from datetime import timedelta
from functools import lru_cache
from typing import Any

from flask import Response, current_app, request
from werkzeug.http import parse_accept_header

from webapp.web.catalogues import ENGLISH, Language, offered
from webapp.web.templating import Templates

COOKIE = "language"
_LIFETIME = timedelta(days=400)
_FOUND = "partyline.language"
_LONGEST_HEADER = 256


def this_language() -> Language:
    this = request._get_current_object()  # type: ignore[attr-defined]
    found: Language | None = this.environ.get(_FOUND)
    if found is None:
        asked = this.environ.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_HEADER]
        found = offered().get(this.cookies.get(COOKIE)) or negotiate(asked)
        this.environ[_FOUND] = found
    return found


@lru_cache(maxsize=256)
def negotiate(header: str) -> Language:
    """Region and script are ignored: any Portuguese or Chinese is nearer than English is."""
    by_family = {_family(code): language for code, language in offered().items()}
    wanted = (_family(tag) for tag, quality in parse_accept_header(header) if quality)
    return next((by_family[family] for family in wanted if family in by_family), ENGLISH)


def _family(tag: str) -> str:
    return tag.lower().replace("_", "-").partition("-")[0]


def remember(language: Language, response: Response) -> Response:
    response.set_cookie(
        COOKIE, language.code, _LIFETIME, secure=request.is_secure, httponly=True, samesite="Lax"
    )
    return response


def vary(response: Response) -> Response:
    """Only what was worded varies, so a static file is still the same for everyone."""
    if _FOUND in request.environ:
        so_far = response.headers.get("Vary")
        response.headers["Vary"] = f"{so_far + ', ' if so_far else ''}Accept-Language, Cookie"
    return response


def templates_in(code: str) -> Templates:
    """For a reader who is not the one asking. It needs an app context, but no request."""
    app: Any = current_app
    templates: Templates = app.templates_in(code)
    return templates
