"""Moving a phone's tables to another browser. Only a POST ever uses a link."""

from contextlib import suppress
from math import ceil

from flask import Blueprint, Response, render_template, request, url_for

from webapp.games.phrases import say
from webapp.presenters.phone import Arrival, MadeLink, Moving, players_on
from webapp.storage import listings, phone_links, subscriptions
from webapp.tables import moving
from webapp.tables.codes import Code
from webapp.tables.refusals import Damaged, NotAllowed, Refusal, UnknownTable
from webapp.tables.table import Phone
from webapp.web import fields, links, phones, screens
from webapp.web.phones import this_phone
from webapp.web.services import services
from webapp.web.sharing import qr_code, shareable

routes = Blueprint("moving", __name__, url_prefix="/move")


@routes.before_request
def _count_taps() -> None:
    if request.method == "POST":
        services().limits.moves.spend(this_phone())


@routes.get("")
def offer() -> str:
    back = links.way_back()
    page = Moving(back, _has_tables(), _is_recoverable(back), _players(this_phone()))
    return render_template("phone/move.html", page=page)


@routes.post("")
def make_link() -> str:
    app, phone, for_app = services(), this_phone(), bool(fields.text("app"))
    if not _has_tables():
        raise Refusal(say("This phone has no tables to move."))
    seconds = app.settings.move_link_seconds
    notify = for_app or bool(subscriptions.find(app.store, phone))
    names = phones.remembered_names()
    token = phone_links.make(app.store, phone, names, seconds=seconds, notify=notify)
    check, minutes = url_for(".check", token=token), ceil(seconds / 60)
    return _show(MadeLink(links.way_back(), _link(token), minutes, for_app, _players(phone), check))


@routes.post("/recovery")
def make_recovery_link() -> str:
    if not _is_recoverable(code := links.way_back()):
        raise NotAllowed(say("Only a table that is all on this phone has a recovery link."))
    token = phone_links.make(services().store, this_phone(), phones.remembered_names(), code=code)
    return _show(MadeLink(code, _link(token), players=_players(this_phone(), code)))


@routes.post("/paste")
def paste() -> Response:
    if not (token := links.token_in(fields.text("link"))):
        raise Refusal(say("That is not a link from your other phone. Copy all of it."))
    return screens.go_to(url_for(".arrive", token=token))


@routes.get("/<token>")
def arrive(token: str) -> Response:
    store, phone = services().store, this_phone()
    if not (link := phone_links.find(store, token, phone)):
        return _spent()
    if link.has_arrived:
        return _go_on(link)
    tables = len(phone_links.tables_of(store, link.phone, past=True))
    page = Arrival(token, tables, link.code, link.phone == phone, _players(link.phone, link.code))
    return Response(render_template("phone/arrive.html", page=page))


@routes.get("/<token>/check")
def check(token: str) -> Response:
    """The old phone asks until its link is used or dead, and then stops showing it."""
    app, phone = services(), this_phone()
    app.limits.views.spend(phone)
    if not phones.wants_fragment():
        return screens.go_to(url_for(".arrive", token=token))
    link = phone_links.follow(app.store, token)
    if link and not link.has_arrived:
        return Response(status=204)
    return Response(render_template("phone/gone.html", used=bool(link)))


@routes.post("/<token>")
def take(token: str) -> Response:
    phones.require_cookie()
    store, phone = services().store, this_phone()
    if not (link := phone_links.find(store, token, phone)):
        return _spent()
    if link.code:
        phone_links.recover(store, link, link.code, phone)
    elif link.phone != phone:
        if not phone_links.move_all(store, link, phone):
            return _spent()
        subscriptions.remove(store, link.phone)
    elif not link.has_arrived:
        return screens.go_to(url_for(".arrive", token=token))
    phones.inherit(link.names)
    return _go_on(link)


def _go_on(link: phone_links.Link) -> Response:
    if link.code:
        return screens.go_to(url_for("table.screen.show", code=link.code))
    return screens.go_to(
        url_for("notifications.offer" if link.notify else "home.home", moved="yes")
    )


def _players(phone: Phone, code: Code | None = None) -> tuple[str, ...]:
    return players_on(phone, listings.tables_of(services().store, phone), code)


def _has_tables() -> bool:
    return bool(phone_links.tables_of(services().store, this_phone(), past=True))


def _is_recoverable(code: Code | None) -> bool:
    store, phone = services().store, this_phone()
    if code and code in phone_links.tables_of(store, phone):
        with suppress(UnknownTable, Damaged):
            return moving.is_recoverable(store.get(code), phone)
    return False


def _link(token: str) -> str:
    return shareable(url_for(".arrive", token=token))


def _show(page: MadeLink) -> str:
    return render_template("phone/link.html", page=page, qr=qr_code(page.link))


def _spent() -> Response:
    return Response(render_template("phone/spent.html"), 410)
