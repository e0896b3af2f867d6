"""Blueprints. Each route parses its request, calls the layers below, and renders."""

from flask import Flask

from webapp.routes import (
    assets,
    background,
    home,
    language,
    lessons,
    lobby,
    moving,
    notifications,
    play,
    review,
    rivalry,
    rules,
    seats,
    sheets,
    stream,
    table,
    tv,
)
from webapp.settings import Settings
from webapp.web import errors, security, wording
from webapp.web.at_table import at_table as table_blueprint


def install(app: Flask, settings: Settings) -> None:
    security.install(app, settings)
    errors.install(app)
    wording.install(app)
    for module in (assets, home, rules, lessons, language, moving, notifications):
        app.register_blueprint(module.routes)
    app.register_blueprint(review.opened_files)
    tables = table_blueprint()
    for module in (table, stream, background, lobby, play, seats, sheets, rivalry, tv):
        tables.register_blueprint(module.routes)
    tables.register_blueprint(review.past_games)
    app.register_blueprint(tables)
