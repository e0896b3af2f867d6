"""A request's body: how large it may be, how many fields, and how many large ones at once."""

import flask
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge, RequestTimeout

from webapp.threads import run_in_turn
from webapp.web.phones import address
from webapp.web.services import services

MOST_FIELDS = 200

_PLAIN_FORM = "application/x-www-form-urlencoded"


def receive(request: flask.Request) -> None:
    """Werkzeug only checks a body that is read, and cuts a chunked one short without a word.

    A route that takes more than the usual raises `max_content_length` first.
    """
    app, most = services(), request.max_content_length or 0
    stated = request.content_length
    if stated is not None and stated > most:
        raise RequestEntityTooLarge
    large = (most if stated is None else stated) > app.settings.request_bytes
    if large:
        app.limits.uploads.start(sender := address())

        @flask.after_this_request
        def make_room(response: flask.Response) -> flask.Response:
            app.limits.uploads.finish(sender)
            return response

    try:
        body = request.get_data()
    except ClientDisconnected as error:
        # No page is drawn, since hundreds can end at once, and hardly anyone is left to read it.
        late = isinstance(error.__context__, TimeoutError)
        flask.abort((RequestTimeout() if late else error).get_response())
    if stated is None and len(body) == most:
        raise RequestEntityTooLarge
    # Werkzeug counts the fields of a multipart form only.
    if request.mimetype == _PLAIN_FORM and body.count(b"&") >= MOST_FIELDS:
        raise RequestEntityTooLarge
    # One at a time, since a megabyte of escapes takes 80 MB to read.
    if large and not run_in_turn("a large form", _parsed, request):
        raise RequestEntityTooLarge
    if not all(isinstance(name, str) for name in (*request.form, *request.files)):
        flask.abort(400)  # A multipart part with no name.


def _parsed(request: flask.Request) -> bool:
    """Nothing is raised, since an error on a thread is logged as a crash."""
    try:
        return request.form is not None
    except RequestEntityTooLarge:
        return False
