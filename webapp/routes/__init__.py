"""HTTP. Each route parses the request, calls `tables/`, and renders."""

from flask import Flask

from webapp.routes import (
    assets,
    home,
    lessons,
    lobby,
    play,
    records,
    rules,
    saved_games,
    seats,
    sheets,
    stream,
    table,
)
from webapp.settings import Settings
from webapp.web import errors, security, wording
from webapp.web.at_table import at_table


def install(app: Flask, settings: Settings) -> None:
    security.install(app, settings)
    errors.install(app)
    wording.install(app)
    for module in (assets, home, rules, lessons, saved_games):
        app.register_blueprint(module.routes)
    tables = at_table()
    for module in (table, stream, lobby, play, seats, sheets, records):
        tables.register_blueprint(module.routes)
    app.register_blueprint(tables)
