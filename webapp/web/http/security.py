"""Headers on every response, requests that go no further, and what a proxy is believed about."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, abort, request
from werkzeug.exceptions import BadRequest

from webapp.settings import Settings
from webapp.web.http import bodies
from webapp.web.rendering.assets import HTMX_URL

_POLICY = (
    f"default-src 'self'; script-src 'self' {HTMX_URL}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = (
    ("Content-Security-Policy", _POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
    # Not no-referrer, under which a form's Origin would be sent as "null".
    ("Referrer-Policy", "same-origin"),
    ("Permissions-Policy", "camera=(), microphone=(), geolocation=()"),
)
# Containers are often named with an underscore, and asked for their health by that name.
_HOST = re.compile(r"([\w.-]+|\[[\da-f:.]+\])(:[1-9]\d{0,4})?", re.ASCII | re.IGNORECASE)
_LONGEST_HOST = 260  # A DNS name and a port. Far more would not fit in a QR code.


def install(app: Flask, settings: Settings) -> None:
    app.before_request(_admit)
    app.wsgi_app = _guarded(app.wsgi_app)  # type: ignore[method-assign,assignment]
    if settings.trust_proxy:
        app.wsgi_app = _behind_proxy(app.wsgi_app)  # type: ignore[method-assign,assignment]


def _admit() -> None:
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    # Over plain http a browser sends only Origin. A request with neither is not a browser's.
    if site := request.headers.get("Sec-Fetch-Site"):
        ours = site in ("same-origin", "none")
    else:
        origin = request.origin
        ours = origin is None or origin.partition("://")[2] == request.host
    if not ours:
        abort(403)
    if request.method == "POST":
        bodies.receive(request)


def _guarded(app: WSGIApplication) -> WSGIApplication:
    """Outside Flask, which cannot draw even an error page for an address that it cannot read."""

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            if "Cache-Control" not in dict(headers):
                headers.append(("Cache-Control", "no-store"))
            if environ["wsgi.url_scheme"] == "https":
                headers.append(("Strict-Transport-Security", "max-age=31536000"))
            return start_response(status, [*headers, *_HEADERS], *error)

        if not _is_host(environ.get("HTTP_HOST", "localhost")[: _LONGEST_HOST + 1]):
            return BadRequest("The Host header is not a host's name.")(environ, start)
        if not _is_text(environ.get("QUERY_STRING", "")):
            return BadRequest("The address has bytes in it that are not text.")(environ, start)
        return app(environ, start)

    return guarded


@lru_cache(maxsize=16)
def _is_host(host: str) -> bool:
    if len(host) > _LONGEST_HOST or not _HOST.fullmatch(host):
        return False
    try:
        parts = urlsplit(f"//{host}")
        # There and back, as Werkzeug will: "xn--" begins a name that has to decode.
        (parts.hostname or "").encode("idna").decode("idna")
        return parts.port != 0
    except ValueError:
        return False


def _is_text(query: str) -> bool:
    try:
        query.encode("latin-1").decode()
    except UnicodeError:
        return False
    return True


def _behind_proxy(app: WSGIApplication) -> WSGIApplication:
    """On Fly the last X-Forwarded-For entry is the app's own, so ProxyFix would be wrong."""

    def forwarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if client := environ.get("HTTP_FLY_CLIENT_IP"):
            environ["REMOTE_ADDR"] = client
        if environ.get("HTTP_X_FORWARDED_PROTO") == "https":
            environ["wsgi.url_scheme"] = "https"
        return app(environ, start_response)

    return forwarded
