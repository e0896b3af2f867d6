"""Blueprints. Each route parses its request, calls the layers below, and renders."""

from flask import Flask

from webapp.routes import (
    assets,
    background,
    home,
    lessons,
    lobby,
    play,
    review,
    rules,
    seats,
    sheets,
    stream,
    table,
)
from webapp.settings import Settings
from webapp.web import errors, security, wording
from webapp.web.at_table import at_table as table_blueprint


def install(app: Flask, settings: Settings) -> None:
    security.install(app, settings)
    errors.install(app)
    wording.install(app)
    for routes in (assets.routes, home.routes, rules.routes, lessons.routes, review.opened_files):
        app.register_blueprint(routes)
    tables = table_blueprint()
    for module in (table, stream, background, lobby, play, seats, sheets):
        tables.register_blueprint(module.routes)
    tables.register_blueprint(review.past_games)
    app.register_blueprint(tables)
