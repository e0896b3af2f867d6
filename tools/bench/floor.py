"""The floor: the least that a move can cost on this stack.

A bare Flask route, on the app's own server and database settings, commits one row and pushes a
fixed 4 KB fragment to its table's streams. It is started as `partyline serve` is.
"""

# ruff: noqa: E402
from gevent import monkey

monkey.patch_all()

import logging
import os
import resource
import sys
from collections import defaultdict
from functools import partial

from flask import Flask, Response, request
from flask_sqlalchemy import SQLAlchemy
from gevent.pywsgi import WSGIServer
from gevent.queue import Queue
from sqlalchemy import event

from webapp.serving.handler import Handler
from webapp.serving.peers import Waiting, WaitingConnections
from webapp.storage.engine import database

FRAGMENT = b"<p>" + b"x" * 4089 + b"</p>"

url = database.database_url(os.environ["DATABASE_URL"])
app = Flask("floor")
app.config.update(
    SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=database.engine_options(url)
)
db = SQLAlchemy(app)
streams = defaultdict(list)


class Move(db.Model):
    id = db.Column(db.Integer, primary_key=True)
    code = db.Column(db.Text)
    move = db.Column(db.Text)


@app.get("/")
def home():
    return FRAGMENT


@app.post("/t/<code>/moves")
def move(code):
    db.session.add(Move(code=code, move=request.form["move"]))
    db.session.commit()
    for stream in streams[code]:
        stream.put(FRAGMENT)
    return FRAGMENT


@app.get("/t/<code>/events")
def events(code):
    streams[code].append(stream := Queue(items=[FRAGMENT]))
    return Response((b"data: %b\n\n" % html for html in stream), mimetype="text/event-stream")


def configure(connection, _record):
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


if __name__ == "__main__":
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.INFO)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with app.app_context():
        event.listen(db.engine, "connect", configure)
        db.create_all()
    waiting = Waiting(WaitingConnections(2000), WaitingConnections(1000))
    handler = partial(Handler, timeout=65, count=None, patience=65, waiting=waiting)
    server = WSGIServer(("127.0.0.1", int(sys.argv[-1])), app, handler_class=handler, backlog=1024)
    server.start()
    print(f"The floor is at http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
