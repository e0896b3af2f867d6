"""Static files: joined, minified and compressed on first use, so that there is no build step."""

import gzip
import hashlib
import re
from functools import cache

import rjsmin
from flask import Blueprint, Response, abort, request

from webapp.web.templating import STATIC

HTMX_URL = "https://cdn.jsdelivr.net/npm/htmx.org@4.0.1/dist/htmx.min.js"
HTMX_INTEGRITY = "sha384-Qp9rdC8H7EqOoX+nR0P3RPG2Noji+qdwJlGpfzwQJsfOpp3sGwIdSP9xO3+UlEhn"

_TYPES = {
    "css": "text/css",
    "js": "text/javascript",
    "png": "image/png",
    "svg": "image/svg+xml",
    "txt": "text/plain",
}
# Gzip does the rest. rcssmin would misread selectors inside @layer, and change their meaning.
_COMMENT_OR_INDENT = re.compile(rb"/\*.*?\*/|^\s+", re.DOTALL | re.MULTILINE)
_FOR_GOOD = "public, max-age=31536000, immutable"

routes = Blueprint("assets", __name__)


def asset(path: str) -> str:
    """One fingerprint covers the whole folder, so a stylesheet's relative links carry it too."""
    return f"/static/{_fingerprint()}/{path}"


@routes.get("/static/<fingerprint>/<path:path>")
def static_file(fingerprint: str, path: str) -> Response:
    if path not in _files():
        abort(404)
    compress = request.accept_encodings["gzip"] > 0 and not path.endswith(".png")
    body = _compressed(path) if compress else _files()[path]
    response = Response(body, mimetype=_TYPES[path.rpartition(".")[2]])
    response.vary.add("Accept-Encoding")
    if compress:
        response.content_encoding = "gzip"
    # A page from before a deploy still gets its art, but must not keep it under the old name.
    response.headers["Cache-Control"] = _FOR_GOOD if fingerprint == _fingerprint() else "no-cache"
    return response


@cache
def _files() -> dict[str, bytes]:
    files = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("*"))
        if path.suffix[1:] in _TYPES
    }
    styles = [text for name, text in files.items() if name.startswith("css/")]
    scripts = [text for name, text in files.items() if name.startswith("js/")]
    files["css/all.css"] = _COMMENT_OR_INDENT.sub(b"", b"\n".join(styles))
    # Each script gets a block of its own: they share nothing but events.
    files["js/all.js"] = rjsmin.jsmin(b"".join(b"{\n%b}\n" % script for script in scripts))
    return files


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(_files()[path], mtime=0)


@cache
def _fingerprint() -> str:
    return hashlib.sha256(b"".join(_files().values())).hexdigest()[:8]
