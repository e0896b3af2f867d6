"""Correcting a table's standings, and joining another table to it."""

from collections.abc import Callable
from contextlib import suppress

from flask import Blueprint, Response, g, render_template, request, url_for

from webapp.games.phrases import say
from webapp.presenters.corrections import corrections_page
from webapp.storage.listings import tables_of
from webapp.storage.standings import history
from webapp.tables.codes import Code
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.refusals import Refusal, Stale, UnknownTable
from webapp.tables.seats import rights
from webapp.tables.standings import corrections, joining
from webapp.tables.standings.past import Past, as_played
from webapp.tables.standings.state import JoinedTable
from webapp.tables.table import Table
from webapp.threads import run_in_turn
from webapp.web.at_table import act, change, checked_code, this_table
from webapp.web.http import fields
from webapp.web.phones import this_phone
from webapp.web.rendering import screens
from webapp.web.services import services

routes = Blueprint("corrections", __name__, url_prefix="/corrections")


@routes.get("")
def show() -> str:
    store, table, phone = services().store, this_table(), this_phone()
    latest = fields.as_number(asked) if (asked := request.args.get("latest")) else None
    past = history.history(store, table, phone)
    page = corrections_page(table, phone, past, latest, tables_of(store, phone))
    return render_template("rivalry/corrections.html", page=page)


@routes.post("/records")
def join_records() -> Response:
    def joined(table: Table, phone: Phone, past: Past) -> Table:
        one, other = PlayerId(fields.number("one")), PlayerId(fields.number("other"))
        return corrections.join_records(table, phone, past, one, other)

    _correct(joined)
    return _to_the_standings()


@routes.post("/games")
def leave_out() -> Response:
    code, number = Code(fields.text("table") or g.code), fields.number("number")
    _correct(lambda table, phone, past: corrections.leave_out(table, phone, past, code, number))
    return _to_the_standings()


@routes.post("/tables")
def join_table() -> Response:
    store = services().store
    rights.require_regular(this_table(), this_phone())
    other = store.get(checked_code(fields.text("table")))
    table = _correct(lambda table, phone, _: joining.join(table, phone, other), other)
    store.change(other.code, lambda other: joining.pointing(other, at=table))
    return _to_the_standings()


@routes.post("/undo")
def undo() -> Response:
    number, parted = fields.number("number"), set[Code]()

    def undone(table: Table, phone: Phone, past: Past) -> Table:
        change = corrections.find(table, number).change
        table = corrections.undo(table, phone, number)
        if not isinstance(change, JoinedTable):
            return table
        parted.add(change.code)
        return joining.parted(table, change, past)

    _correct(undone)
    for code in parted:
        with suppress(UnknownTable):
            services().store.change(code, lambda other: joining.pointing(other, at=None))
    return _to_the_standings()


@routes.post("/heard")
def hear() -> Response:
    return act(corrections.heard)


def _correct(edit: Callable[[Table, Phone, Past], Table], other: Table | None = None) -> Table:
    """`other` is a table that the edit joins to this one."""
    store, seen = services().store, this_table()
    rights.require_regular(seen, this_phone())
    past = history.whole_past(store, seen)
    theirs = as_played(other, history.whole_past(store, other)) if other else []

    def recounted(table: Table, phone: Phone) -> Table | Refusal:
        """A refusal is returned, since one that is raised on a thread is logged as a crash."""
        joined = table.standings.joined_tables
        moved_on = (table.games_over, joined) != (seen.games_over, seen.standings.joined_tables)
        if moved_on or any(game.waiting for game in (*past.own, *theirs)):
            return Stale(say("A game is still being counted. Try again in a moment."))
        try:
            after = edit(table, phone, past)
        except Refusal as refusal:
            return refusal
        new = ((each, theirs) for each in after.standings.joined_tables[len(joined) :])
        return corrections.recounted(table, after, Past(past.own, (*past.elsewhere, *new)))

    def in_turn(table: Table, phone: Phone) -> Table:
        if isinstance(after := run_in_turn(table.code, recounted, table, phone), Refusal):
            raise after
        return after

    return change(in_turn)


def _to_the_standings() -> Response:
    return screens.go_to(url_for("table.rivalry.show", code=g.code))
