"""Run by Alembic: from `database.migrate`, or from its own command to write a migration."""

from alembic import context
from sqlalchemy import Connection, create_engine

from webapp.settings import Settings
from webapp.storage.engine.database import database_url
from webapp.storage.models import Base


def run(connection: Connection) -> None:
    context.configure(connection, target_metadata=Base.metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


if "connection" in context.config.attributes:
    run(context.config.attributes["connection"])
else:
    with create_engine(database_url(Settings.load().database_url)).begin() as own_connection:
        run(own_connection)
