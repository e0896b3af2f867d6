"""Blueprints. Each route parses its request, calls the layers below, and renders."""

from flask import Flask

from webapp.routes import (
    assets,
    background,
    corrections,
    daily,
    door,
    home,
    language,
    lessons,
    lobby,
    my_tables,
    night,
    notifications,
    phone_transfer,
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
from webapp.web import phones
from webapp.web.at_table import at_table as table_blueprint
from webapp.web.http import admission, errors, security
from webapp.web.rendering import template_globals


def install(app: Flask, settings: Settings) -> None:
    admission.install(app)
    security.install(app, settings)
    errors.install(app)
    app.after_request(phones.keep_cookies)
    template_globals.install(app)
    for module in (
        assets,
        home,
        daily,
        my_tables,
        rules,
        lessons,
        language,
        phone_transfer,
        notifications,
    ):
        app.register_blueprint(module.routes)
    app.register_blueprint(review.opened_files)
    tables = table_blueprint()
    for module in (table, door, stream, background, lobby, play, seats, sheets, rivalry, tv):
        tables.register_blueprint(module.routes)
    tables.register_blueprint(corrections.routes)
    tables.register_blueprint(night.routes)
    tables.register_blueprint(review.past_games)
    app.register_blueprint(tables)
