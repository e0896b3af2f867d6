"""Where a transaction's connection comes from."""

from sqlalchemy import Connection, Engine


class Connections:
    """The engine's pool, or with its `keep_connection` option, connections that stay open.

    On SQLite, borrowing one from the pool and giving it back is a third of a move's transaction.
    """

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._keeping = engine.get_execution_options().get("keep_connection", False)
        self._idle: list[Connection] = []

    def take(self) -> Connection:
        try:
            return self._idle.pop()
        except IndexError:
            connection = self.engine.connect()
        if self._keeping:
            connection.detach()
        return connection

    def give_back(self, connection: Connection) -> None:
        if self._keeping and not connection.invalidated:
            connection.connection.rollback()  # As the pool would, in case a commit failed.
            self._idle.append(connection)
        else:
            connection.close()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
