"""Moving a phone's tables to another browser. Only a POST ever uses a link."""

from math import ceil

from flask import Blueprint, Response, render_template, request, url_for

from webapp.games.phrases import say
from webapp.presenters.phone import Arrival, MadeLink, Moving, players_on
from webapp.storage import listings, phone_links, phone_moves
from webapp.storage.daily import days
from webapp.storage.push import subscriptions
from webapp.tables.codes import Code
from webapp.tables.identity import Phone
from webapp.tables.refusals import NotAllowed, Refusal
from webapp.web import phones
from webapp.web.http import fields, links
from webapp.web.http.sharing import qr_code, shareable
from webapp.web.phones import this_phone
from webapp.web.rendering import screens
from webapp.web.services import services

routes = Blueprint("phone_transfer", __name__, url_prefix="/move")


@routes.before_request
def _count_taps() -> None:
    if request.method == "POST":
        services().limits.moves.spend(this_phone())


@routes.get("")
def offer() -> str:
    back = links.way_back()
    left = phone_moves.can_be_undone(services().store, this_phone())
    page = Moving(back, _has_tables(), _players(this_phone()))
    return render_template("phone/move.html", page=page, left=left)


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
    if not _has_tables():
        raise NotAllowed(say("This phone has no tables to move."))
    token = phone_links.make(services().store, this_phone(), phones.remembered_names())
    return _show(MadeLink(links.way_back(), _link(token), players=_players(this_phone())))


@routes.post("/back")
def take_back() -> Response:
    if not phone_moves.undo(services().store, this_phone()):
        raise Refusal(say("No tables have moved from this browser in the last day."))
    return screens.go_to(url_for("home.home", moved="yes"))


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
    tables = phone_links.count_tables(store, link.phone)
    players = _players(link.phone, link.code)
    uncovered = phone_links.would_be_left_uncovered(store, link, phone)
    page = Arrival(token, tables, link.code, link.phone == phone, players, uncovered)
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
    if link.expires_at is None:
        phone_links.recover(store, link, phone)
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
    store, phone = services().store, this_phone()
    return bool(phone_links.tables_of(store, phone, past=True) or days.of_phone(store, phone))


def _link(token: str) -> str:
    return shareable(url_for(".arrive", token=token))


def _show(page: MadeLink) -> str:
    return render_template("phone/link.html", page=page, qr=qr_code(page.link))


def _spent() -> Response:
    return Response(render_template("phone/spent.html"), 410)
