"""One Server-Sent Events stream for each phone: its whole screen, after every change."""

import time
from collections.abc import Iterator
from functools import partial

from flask import Blueprint, Response, current_app, request
from jinja2 import Environment

from webapp.live.hub import Listener
from webapp.tables.refusals import Damaged, Unavailable, UnknownTable
from webapp.web import screens
from webapp.web.at_table import this_table
from webapp.web.phones import address, this_phone
from webapp.web.services import Services, services

#: Where the server leaves a function that tells whether the client has gone.
HUNG_UP = "partyline.hung_up"

_PING_EVERY = 15.0
_PING_BATCHES = 15
_PING = b"event: ping\ndata:\n\n"
_BYE = b"event: bye\ndata:\n\n"
# Fly's proxy buffers what it compresses, and nginx buffers unless told not to.
_UNBUFFERED = {"Content-Encoding": "none", "X-Accel-Buffering": "no"}

routes = Blueprint("stream", __name__)


@routes.get("/events")
def events() -> Response:
    app, table, phone = services(), this_table(), this_phone()
    if request.method == "HEAD":
        return Response(b"", mimetype="text/event-stream")
    hung_up = request.environ.get(HUNG_UP, lambda: False)
    listener = Listener(table.code, phone, phone not in table.phones, hung_up, address=address())
    app.hub.join(listener)
    has = request.args.get("since", "")
    messages = _messages(app, current_app.jinja_env, listener, has)
    response = Response(messages, mimetype="text/event-stream", headers=_UNBUFFERED)
    response.call_on_close(partial(app.hub.leave, listener))
    return response


def _messages(
    app: Services, templates: Environment, listener: Listener, has: str
) -> Iterator[bytes]:
    """Holds no request, connection or table while it waits. The page `has` one revision already."""
    try:
        while not listener.closed:
            yield _news(app, templates, listener, has)
            has = ""
            while not listener.wait(_until_ping()):
                yield _PING
    except (UnknownTable, Damaged):
        yield _BYE
    except Unavailable:
        return  # The page reconnects by itself.


def _until_ping() -> float:
    """Streams are pinged in batches, since waking the process costs more than the ping does."""
    return _PING_EVERY - time.monotonic() % (_PING_EVERY / _PING_BATCHES)


def _news(app: Services, templates: Environment, listener: Listener, has: str) -> bytes:
    table = app.store.at_least(listener.code, listener.take_revision())
    listener.shown = table.revision
    listener.watching = listener.phone not in table.phones
    if has == str(table.revision):
        return _PING
    html = screens.fragment(app, templates, table, listener.phone)
    return b"data: %b\n\n" % html.encode().replace(b"\n", b" ").replace(b"\r", b" ")
