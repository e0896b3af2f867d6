"""Rendering a table for one phone: as a page, a fragment, a sheet or an uncovered hand."""

from typing import Any

from flask import Response, current_app, render_template, url_for
from jinja2 import Environment
from markupsafe import Markup

from webapp.games.protocol import Seat
from webapp.presenters import table as presenter
from webapp.tables.identity import Phone
from webapp.tables.table import Table
from webapp.tables.this_game import bots
from webapp.tables.views.screen import Screen
from webapp.threads import run_in_turn
from webapp.web import sealed_moves
from webapp.web.phones import remembered_name, this_phone, wants_fragment
from webapp.web.rendering import assets
from webapp.web.services import Services, services


def screen_of(table: Table) -> Screen:
    return Screen(table, this_phone(), services().store.now())


def path_of(table: Table) -> str:
    return url_for("table.screen.show", code=table.code)


def fragment(
    app: Services, templates: Environment, table: Table, phone: Phone, highlight: str = ""
) -> str:
    """The inside of #board. It needs no request, so a stream can make it too."""
    now = app.store.now()
    # Countdowns and signals age without the table changing, hence the second.
    second = int(now - table.changed_at)
    # There is one environment for each language.
    key = (table.code, table.opened_at, table.revision, phone, second, templates, highlight)
    if (html := app.fragments.get(key)) is None:
        macros: Any = templates.get_template("table/screen.html").module
        html = str(macros.screen(presenter.table_page(Screen(table, phone, now)), highlight))
        app.fragments[key] = html
    return html


def show(
    table: Table, notice: str = "", status: int = 200, secret: str = "", highlight: str = ""
) -> Response:
    board = fragment(services(), current_app.jinja_env, table, this_phone(), highlight)
    if wants_fragment():
        return Response(board + (notice and render_template("notice.html", notice=notice)), status)
    page = render_template(
        "table/page.html",
        frame=presenter.frame(screen_of(table), uncovered=bool(secret)),
        fragment=Markup(board),
        secret=Markup(secret),
        notice=notice,
        previewed=_previewed(table),
        remembered=remembered_name(),
    )
    return Response(page, status)


def _previewed(table: Table) -> str | None:
    """Whose cover a link to the table shows. A phone can make a preview from its own page."""
    game = screen_of(table).game
    has_cover = f"art/{game}/preview.png" in assets.files()
    return game if has_cover and not table.preferences.locked else None


def go_to(path: str) -> Response:
    if wants_fragment():
        return Response(headers={"HX-Redirect": path})
    return Response(status=303, headers={"Location": path})


def after_change(table: Table) -> Response:
    return show(table) if wants_fragment() else go_to(path_of(table))


def uncovered(table: Table, seat: Seat, with_hint: bool) -> str:
    """The inside of #secret: the board as one seat sees it."""
    screen = screen_of(table)
    hint = run_in_turn(("hint", table.code), bots.hint, table, seat) if with_hint else None
    page = presenter.uncovered(screen, seat, hint)
    shared = table.is_shared(this_phone())
    pad = sealed_moves.pad(table, seat, page.forms.prompt).hex() if shared else ""
    return render_template("table/secret.html", page=page, hint=hint, pad=pad)


def sheet(template: str, table: Table | None = None, **context: Any) -> str:
    """Something to read or do beside the game: in a dialog over it, or else a page of its own."""
    frame = "sheet.html" if wants_fragment() else "sheet_page.html"
    return render_template(template, frame=frame, code=table and table.code, **context)
