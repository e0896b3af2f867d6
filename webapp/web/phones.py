"""Which phone is asking, and the little that is remembered about it."""

import hashlib
import re
import secrets
from contextlib import suppress
from ipaddress import IPv6Address
from itertools import zip_longest

from flask import Response, g, request, session

from webapp.games.phrases import say
from webapp.tables import names
from webapp.tables.identity import Phone
from webapp.tables.refusals import Refusal
from webapp.tables.table import Table
from webapp.web.http import cookies
from webapp.web.i18n import languages

# Unsigned and apart from the session, so that a new secret key takes nobody's seat away.
COOKIE = "phone"
_TOKEN = re.compile(r"[\w-]{32}", re.ASCII)
_FETCHED_BY_PAGES = (
    "table.stream.events",
    "table.sheets.invitation_code",
    "table.screen.here",
    "table.tv.events",
    "table.background.glance",
    "my_tables.count",
)
_MOVES = "table.play.move"
_LONGEST_REMEMBERED = 200  # Bytes: ten names have to fit in a cookie.


def this_phone() -> Phone:
    if "phone" not in g:
        g.token = request.cookies.get(COOKIE, "")
        if not _TOKEN.fullmatch(g.token):
            g.token = secrets.token_urlsafe(24)
        g.phone = Phone(hashlib.sha256(g.token.encode()).hexdigest()[:32])
    phone: Phone = g.phone
    return phone


def is_background() -> bool:
    """A page is fetching this for itself: a poll, a stream, a sheet or a sign of life."""
    polling = request.method != "POST" and wants_fragment()
    return polling or request.endpoint in _FETCHED_BY_PAGES


def keep_cookies(response: Response) -> Response:
    """Issued and renewed only with a page or the answer to a form.

    What a page fetches for itself can go without cookies, and a new one would replace the seat's.
    """
    if response.mimetype != "text/html" or is_background():
        return response
    if not _TOKEN.fullmatch(sent := request.cookies.get(COOKIE, "")):
        return cookies.keep(response, COOKIE, g.token) if "token" in g else response
    # A move comes after a page or a deal, which has renewed them.
    if response.status_code >= 400 or request.endpoint == _MOVES:
        return response
    cookies.keep(response, COOKIE, sent)
    languages.renew(response)
    # A ticket to see a hand must not come back after another tab has spent it.
    if "names" in session and "ticket" not in session:
        session.modified = True
    return response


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


def remember(table: Table) -> None:
    """Keep the names on this phone for its next table. Practice can be played in a rival's."""
    if table.practice:
        return
    known, everyone = remembered_names(), [player.name for player in table.players]
    seated = (names.unnumbered(each.name, everyone) for each in table.players_on(this_phone()))
    mine = [
        "" if names.is_placeholder(name) or len(name.encode()) > _LONGEST_REMEMBERED else name
        for name in seated
    ]
    # Its owner stays first when it takes on another's seat.
    mine.sort(key=lambda name: not (name and known and names.alike(name, known[0])))
    others = [old for old in known if not (old and any(names.alike(old, new) for new in mine))]
    replaced = max(0, len(mine) - len(known) + len(others))
    _keep(mine + others[replaced:])


def inherit(old_phones_names: list[str]) -> None:
    """A name that this phone already remembers stays."""
    pairs = zip_longest(remembered_names(), old_phones_names, fillvalue="")
    _keep([own or inherited for own, inherited in pairs])


def _keep(known: list[str]) -> None:
    if known != remembered_names():
        session.permanent = True
        session["names"] = known


def remembered_names() -> list[str]:
    """Each once: an earlier release could keep a name twice, or again with a number."""
    known: list[str] = []
    for name in session.get("names", []):
        name = names.unnumbered(name, known)
        known.append("" if any(names.alike(name, each) for each in known) else name)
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
