"""Static files, under an address that changes whenever they do."""

from flask import Blueprint, Response, abort, request

from webapp.web import assets

_FOR_GOOD = "public, max-age=31536000, immutable"

routes = Blueprint("assets", __name__)


@routes.get("/static/<fingerprint>/<path:path>")
def static_file(fingerprint: str, path: str) -> Response:
    if path not in assets.files():
        abort(404)
    compress = request.accept_encodings["gzip"] > 0 and not path.endswith(assets.ALREADY_COMPRESSED)
    body = assets.compressed(path) if compress else assets.files()[path]
    response = Response(body, mimetype=assets.TYPES[path.rpartition(".")[2]])
    response.vary.add("Accept-Encoding")
    if compress:
        response.content_encoding = "gzip"
    # A page from before a deploy still gets its art, but must not keep it under the old name.
    current = fingerprint == assets.current_fingerprint()
    response.headers["Cache-Control"] = _FOR_GOOD if current else "no-cache"
    return response
