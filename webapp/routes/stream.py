"""One Server-Sent Events stream for each phone: its whole screen, after every change."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from flask import Blueprint, Response, current_app, request

from webapp.live.hub import Listener
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.refusals import Damaged, Unavailable, UnknownTable
from webapp.tables.seats import access
from webapp.tables.table import Table
from webapp.web import joined_tables
from webapp.web.at_table import this_table
from webapp.web.door import KeptOut
from webapp.web.phones import address, this_phone
from webapp.web.rendering import screens
from webapp.web.services import Services, services

#: Where the server leaves a function that tells whether the client has gone.
HUNG_UP = "partyline.hung_up"

_PING_EVERY = 15.0
_PING_BATCHES = 15
_PING = b"event: ping\ndata:\n\n"
_BYE = b"event: bye\ndata:\n\n"
# Fly's proxy buffers what it compresses, and nginx buffers unless told not to.
_UNBUFFERED = {"Content-Encoding": "none", "X-Accel-Buffering": "no"}

Draw = Callable[[Table], str]

routes = Blueprint("stream", __name__)


@routes.get("/events")
def events() -> Response:
    app, phone = services(), this_phone()
    table = app.presence.reconnected(this_table(), phone)
    if elsewhere := joined_tables.lead_on(table):
        return elsewhere
    draw = partial(screens.fragment, app, current_app.jinja_env, phone=phone)
    return follow(table, phone, partial(_until_joined, draw, table.standings.moved_to))


def follow(table: Table, reader: Phone, draw: Draw) -> Response:
    """`draw` is called after each change, outside any request."""
    if request.method == "HEAD":
        return Response(b"", mimetype="text/event-stream")
    app, hung_up = services(), request.environ.get(HUNG_UP, lambda: False)
    listener = Listener(table.code, reader, reader not in table.phones, hung_up, address=address())
    app.hub.join(listener)
    messages = _messages(
        app, partial(_unless_shut_out, draw, this_phone()), listener, request.args.get("since", "")
    )
    response = Response(messages, mimetype="text/event-stream", headers=_UNBUFFERED)
    response.call_on_close(partial(app.hub.leave, listener))
    return response


def _until_joined(draw: Draw, moved_to: Code | None, table: Table) -> str:
    """The page is told to load itself again, which leads it on to the other table."""
    if table.standings.moved_to not in (None, moved_to):
        raise KeptOut(table)
    return draw(table)


def _unless_shut_out(draw: Draw, phone: Phone, table: Table) -> str:
    if access.shuts_out(table, phone):
        raise KeptOut(table)
    return draw(table)


def _messages(app: Services, draw: Draw, listener: Listener, has: str) -> Iterator[bytes]:
    """Holds no request, connection or table while it waits. The page `has` one revision already."""
    try:
        while not listener.closed:
            yield _news(app, draw, listener, has)
            has = ""
            while not listener.wait(_until_ping()):
                yield _PING
    except (UnknownTable, Damaged, KeptOut):
        yield _BYE
    except Unavailable:
        return  # The page reconnects by itself.


def _until_ping() -> float:
    """Streams are pinged in batches, since waking the process costs more than the ping does."""
    return _PING_EVERY - time.monotonic() % (_PING_EVERY / _PING_BATCHES)


def _news(app: Services, draw: Draw, listener: Listener, has: str) -> bytes:
    table = app.store.at_least(listener.code, listener.take_revision())
    listener.shown = table.revision
    listener.watching = listener.phone not in table.phones
    if has == str(table.revision):
        return _PING
    return b"data: %b\n\n" % draw(table).encode().replace(b"\n", b" ").replace(b"\r", b" ")
