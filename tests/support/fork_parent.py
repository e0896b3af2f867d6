"""The process that `forking` asks for servers. Its input is a socket, which brings the orders."""

from gevent import monkey

if __name__ == "__main__":
    monkey.patch_all()  # Before anything that opens a socket is imported.

import gc
import json
import os
import pkgutil
import signal
import socket

import gevent

from tests.support.compiled import COMPILED
from tests.support.programs import folder_in_memory
from webapp.app import create_app
from webapp.settings import Settings

# The unpatched ones, since this process runs no event loop for a child to inherit.
fork = monkey.get_original("os", "fork")
on_signal = monkey.get_original("signal", "signal")
Socket = monkey.get_original("_socket", "socket")


def warm_up():
    pkgutil.resolve_name("tests.support.staged")
    with folder_in_memory() as folder:
        app = create_app(Settings(database_url=f"sqlite:///{folder}/warm.db", secret_key="none"))
        app.extensions["partyline"].store.engine.dispose()
    app.jinja_env.bytecode_cache = COMPILED
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)
    gc.freeze()


def become(order, streams):
    entry, arguments, environment, folder = json.loads(order)
    on_signal(signal.SIGCHLD, signal.SIG_DFL)
    gevent.reinit()
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    pkgutil.resolve_name(entry)(arguments)  # A click command ends by exiting.


if __name__ == "__main__":
    warm_up()
    on_signal(signal.SIGCHLD, signal.SIG_IGN)  # So that a child which ends leaves no zombie.
    orders = Socket(fileno=os.dup(0))
    while (received := socket.recv_fds(orders, 1 << 20, 3))[0]:
        order, streams, *_ = received
        if not (child := fork()):
            orders.close()
            become(order, streams)
        orders.send(b"%d" % child)
        for stream in streams:
            os.close(stream)
