"""Which language a phone reads: its own choice, or else the first that its browser asks for."""

from functools import lru_cache
from typing import Any

from flask import Response, current_app, request
from werkzeug.http import parse_accept_header

from webapp.web.http import cookies
from webapp.web.i18n.catalogues import ENGLISH, Language, offered
from webapp.web.rendering.templating import Templates

COOKIE = "language"
_FOUND = "partyline.language"
_LONGEST_HEADER = 256
_TRADITIONAL = frozenset({"hant", "tw", "hk", "mo"})


def this_language() -> Language:
    found: Language | None = request.environ.get(_FOUND)
    if found is None:
        asked = request.headers.get("Accept-Language", "")[:_LONGEST_HEADER]
        found = offered().get(request.cookies.get(COOKIE, "")) or negotiate(asked)
        request.environ[_FOUND] = found
    return found


@lru_cache(maxsize=256)
def negotiate(header: str) -> Language:
    """Any Portuguese is nearer than English is, so only Chinese goes by region and script."""
    by_family = {_family(code): language for code, language in offered().items()}
    wanted = (_family(tag) for tag, quality in parse_accept_header(header) if quality)
    return next((by_family[family] for family in wanted if family in by_family), ENGLISH)


def _family(tag: str) -> str:
    language, *rest = tag.lower().replace("_", "-").split("-")
    traditional = language == "zh" and "hans" not in rest and not _TRADITIONAL.isdisjoint(rest)
    return "zh-hant" if traditional else language


def remember(language: Language, response: Response) -> Response:
    request.environ[_FOUND] = language
    return cookies.keep(response, COOKIE, language.code)


def renew(response: Response) -> None:
    if request.cookies.get(COOKIE) == this_language().code:
        cookies.keep(response, COOKIE, this_language().code)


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
