"""Headers on every response, the cross-site check, and what a proxy is believed about."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, abort, request
from flask.sessions import SecureCookieSessionInterface

from webapp.settings import Settings
from webapp.web.assets import HTMX_URL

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


def install(app: Flask, settings: Settings) -> None:
    app.session_interface = _Session()
    app.before_request(_refuse_cross_site)
    app.before_request(_refuse_oversized)
    app.after_request(_add_headers)
    if settings.trust_proxy:
        app.wsgi_app = _behind_proxy(app.wsgi_app)  # type: ignore[method-assign,assignment]


class _Session(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        """One app serves both https and a home network's plain http."""
        return request.is_secure


def _refuse_cross_site() -> None:
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return
    # Over plain http a browser sends only Origin. A request with neither is not a browser's.
    if site := request.headers.get("Sec-Fetch-Site"):
        ours = site in ("same-origin", "none")
    else:
        ours = request.origin is None or request.origin.partition("://")[2] == request.host
    if not ours:
        abort(403)


def _refuse_oversized() -> None:
    """Werkzeug only checks a body that is read, and cuts a chunked one short without a word."""
    if request.method == "POST":
        size = len(request.get_data())
        if request.content_length is None and size == request.max_content_length:
            abort(413)


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response


def _behind_proxy(app: WSGIApplication) -> WSGIApplication:
    """On Fly the last X-Forwarded-For entry is the app's own, so ProxyFix would be wrong."""

    def forwarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if client := environ.get("HTTP_FLY_CLIENT_IP"):
            environ["REMOTE_ADDR"] = client
        if environ.get("HTTP_X_FORWARDED_PROTO") == "https":
            environ["wsgi.url_scheme"] = "https"
        return app(environ, start_response)

    return forwarded
