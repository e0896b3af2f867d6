"""A request's body: how large it may be, how many fields, and how many large ones at once."""

import re
from urllib.parse import unquote_to_bytes

import flask
from werkzeug.datastructures import FileStorage, ImmutableMultiDict
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge, RequestTimeout

from webapp.live.thinking import Queue
from webapp.web.limits import BUSY_WITH_FILES
from webapp.web.phones import address
from webapp.web.services import services

MOST_FIELDS = 200

_PLAIN_FORM = "application/x-www-form-urlencoded"
_PIECE = re.compile(r".{1,8192}[^%]*", re.DOTALL)
_NO_FILES = ImmutableMultiDict[str, FileStorage]()
_large_forms = Queue(BUSY_WITH_FILES)


class Request(flask.Request):
    """A route that takes more than the usual raises `max_content_length` before `receive`."""

    max_form_parts = MOST_FIELDS

    def _load_form_data(self) -> None:
        """Werkzeug counts the fields of a multipart form only."""
        if "form" in vars(self):
            return
        if not self.environ.get("CONTENT_TYPE", "").lstrip().lower().startswith(_PLAIN_FORM):
            super()._load_form_data()
            return
        text = self.get_data().decode(errors="replace")
        if text.count("&") >= MOST_FIELDS:
            raise RequestEntityTooLarge
        pairs = (each.partition("=") for each in text.replace("+", " ").split("&") if each)
        fields = [(_unescaped(name), _unescaped(value)) for name, _, value in pairs]
        vars(self).update(form=ImmutableMultiDict(fields), files=_NO_FILES)


def _unescaped(text: str) -> str:
    """In pieces: `parse_qsl` takes 80 MB for a megabyte of escapes."""
    pieces = map(unquote_to_bytes, _PIECE.findall(text))
    return b"".join(pieces).decode(errors="werkzeug.url_quote")


def receive(request: flask.Request) -> None:
    """Werkzeug only checks a body that is read, and cuts a chunked one short without a word."""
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
        size = len(request.get_data())
    except ClientDisconnected as error:
        # No page is drawn, since hundreds can end at once, and hardly anyone is left to read it.
        late = isinstance(error.__context__, TimeoutError)
        flask.abort((RequestTimeout() if late else error).get_response())
    if stated is None and size == most:
        raise RequestEntityTooLarge
    if large and not _large_forms.think(_parsed, request):
        raise RequestEntityTooLarge


def _parsed(request: flask.Request) -> bool:
    """Nothing is raised, since an error on a thread is logged as a crash."""
    try:
        return request.form is not None
    except RequestEntityTooLarge:
        return False
