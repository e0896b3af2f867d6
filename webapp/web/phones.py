"""Which phone is asking, and the little that is remembered about it."""

import hashlib
import re
import secrets
from contextlib import suppress
from datetime import timedelta
from ipaddress import IPv6Address
from itertools import zip_longest

from flask import Response, after_this_request, g, request, session

from webapp.games.phrases import say
from webapp.tables import names
from webapp.tables.refusals import Refusal
from webapp.tables.table import Phone, Table

# Unsigned and apart from the session, so that a new secret key takes nobody's seat away.
COOKIE = "phone"
_TOKEN = re.compile(r"[\w-]{32}", re.ASCII)
_LIFETIME = timedelta(days=400)
_FETCHED_BY_PAGES = (
    "table.stream.events",
    "table.sheets.invitation_code",
    "table.screen.here",
    "table.tv.events",
)
_LONGEST_REMEMBERED = 200  # Bytes: ten names have to fit in a cookie.


def this_phone() -> Phone:
    if "phone" not in g:
        g.token = request.cookies.get(COOKIE, "")
        if not _TOKEN.fullmatch(g.token):
            g.token = secrets.token_urlsafe(24)
            after_this_request(_issue_cookie)
        g.phone = Phone(hashlib.sha256(g.token.encode()).hexdigest()[:32])
    phone: Phone = g.phone
    return phone


def _issue_cookie(response: Response) -> Response:
    """Only with a page or the answer to a form.

    What a page fetches for itself can go without cookies, and a new one would replace the seat's.
    """
    polling = request.method != "POST" and wants_fragment()
    return response if polling or request.endpoint in _FETCHED_BY_PAGES else _set_cookie(response)


def require_cookie() -> None:
    """Our own forms say that their page came with one. A seat taken without it would be lost."""
    this_phone()
    if "cookie" in request.form and request.cookies.get(COOKIE) != g.token:
        raise Refusal(
            say(
                "This browser is blocking cookies, and a seat needs one. "
                "Allow cookies for this site, then try again."
            )
        )


def _set_cookie(response: Response) -> Response:
    response.set_cookie(
        COOKIE, g.token, _LIFETIME, secure=request.is_secure, httponly=True, samesite="Lax"
    )
    return response


def remember(table: Table) -> None:
    """Keep the names on this phone for its next table, and renew its cookie."""
    mine = [
        "" if names.is_placeholder(name) or len(name.encode()) > _LONGEST_REMEMBERED else name
        for name in (player.name for player in table.players_on(this_phone()))
    ]
    _keep(mine + remembered_names()[len(mine) :])


def inherit(old_phones_names: list[str]) -> None:
    """A name that this phone already remembers stays."""
    pairs = zip_longest(remembered_names(), old_phones_names, fillvalue="")
    _keep([own or inherited for own, inherited in pairs])


def _keep(known: list[str]) -> None:
    if known != remembered_names():
        session.permanent = True
        session["names"] = known
    if request.cookies.get(COOKIE) == g.token:
        after_this_request(_set_cookie)


def remembered_names() -> list[str]:
    known: list[str] = session.get("names", [])
    return known


def remembered_name(index: int = 0) -> str:
    known = remembered_names()
    return known[index] if index < len(known) else ""


def address() -> str:
    """Who a limit is counted against. One IPv6 subscriber has a whole /64 to choose from."""
    given = request.remote_addr or ""
    if ":" in given:
        with suppress(ValueError):
            ip = IPv6Address(given)
            return str(ip.ipv4_mapped or ip.packed[:8].hex())
    return given


def wants_fragment() -> bool:
    return "HX-Request" in request.headers
