"""Static files, under an address that changes whenever they do."""

import gzip

from flask import Blueprint, Response, abort, render_template, request

from webapp.web.rendering import assets

_FOR_GOOD = "public, max-age=31536000, immutable"

routes = Blueprint("assets", __name__)


@routes.get("/service-worker.js")
def service_worker() -> Response:
    """At a fixed address and never cached, so that a browser finds each release's."""
    script = render_template("service-worker.js").encode()
    return _sent(script, gzip.compress(script) if _takes_gzip() else None, "js")


@routes.get("/static/<fingerprint>/<path:path>")
def static_file(fingerprint: str, path: str) -> Response:
    if path not in assets.files():
        abort(404)
    compress = _takes_gzip() and not path.endswith(assets.ALREADY_COMPRESSED)
    compressed = assets.compressed(path) if compress else None
    response = _sent(assets.files()[path], compressed, path.rpartition(".")[2])
    # A page from before a deploy still gets its art, but must not keep it under the old name.
    current = fingerprint == assets.current_fingerprint()
    response.headers["Cache-Control"] = _FOR_GOOD if current else "no-cache"
    return response


def _takes_gzip() -> bool:
    return request.accept_encodings["gzip"] > 0


def _sent(plain: bytes, compressed: bytes | None, extension: str) -> Response:
    response = Response(compressed or plain, mimetype=assets.TYPES[extension])
    response.vary.add("Accept-Encoding")
    if compressed:
        response.content_encoding = "gzip"
    return response
