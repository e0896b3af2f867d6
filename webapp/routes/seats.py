"""Moving a seat between phones and bots. Only a POST ever changes who holds one."""

from flask import Blueprint, Response, render_template, request, url_for

from webapp.games.protocol import Level
from webapp.tables.identity import PlayerId
from webapp.tables.seats import asking, handover, rights
from webapp.tables.table import Table
from webapp.tables.this_game import benching
from webapp.web import phones
from webapp.web.at_table import act, change, this_table
from webapp.web.http import fields
from webapp.web.http.sharing import qr_code, shareable
from webapp.web.rendering import screens
from webapp.web.services import services

routes = Blueprint("seats", __name__)


@routes.get("/seats/<token>")
def offer(token: str) -> Response:
    table = this_table()
    player = handover.linked(table, token)
    page = render_template(
        "table/take_seat.html",
        name=player and player.name,
        game=table.preferences.game,
        code=table.code,
        token=token,
    )
    return Response(page, 200 if player else 410)


@routes.post("/seats/<token>")
def take(token: str) -> Response:
    phones.require_cookie()
    table = change(handover.use_link, token)
    phones.remember(table)
    return screens.after_change(table)


@routes.post("/players/<int:player>/link")
def make_link(player: PlayerId) -> str:
    table = change(handover.make_link, player)
    holder = table.player(player).person
    assert holder
    assert holder.link
    link = shareable(url_for(".offer", code=table.code, token=holder.link))
    return screens.sheet(
        "table/seat_link.html",
        table,
        player=holder.id,
        name=holder.name,
        link=link,
        mark=handover.mark_of(holder.link),
        qr=qr_code(link),
    )


@routes.get("/players/<int:player>/linked")
def follow_link(player: PlayerId) -> Response | str:
    """Takes the place of a link's sheet once the link is spent. It never gives one out."""
    table = this_table()
    person = table.person(player)
    if person.link and request.args.get("link") in (None, handover.mark_of(person.link)):
        return Response(status=204)
    moved = person.phone != phones.this_phone()
    return screens.sheet("table/seat_linked.html", table, name=person.name, moved=moved)


@routes.get("/players/<int:player>/remove")
def confirm_removal(player: PlayerId) -> str:
    table = this_table()
    name = (table.find(player) or table.person(player)).name
    return screens.sheet("table/remove.html", table, player=player, name=name)


@routes.post("/players/<int:player>/ask")
def ask(player: PlayerId) -> Response:
    phones.require_cookie()
    spend_a_seat_request(this_table())
    return act(asking.ask, player, services().settings.ask_after, fields.text("name"))


def spend_a_seat_request(table: Table) -> None:
    """Each rings somebody's phone."""
    limits, phone = services().limits, phones.this_phone()
    if not rights.is_regular(table, phone):
        limits.own_seat_requests.spend(phone)
        limits.seat_requests.spend(f"{table.code} {phones.address()}")


@routes.post("/players/<int:player>/approve")
def approve(player: PlayerId) -> Response:
    countdown = services().settings.handover_countdown
    return act(asking.approve, player, countdown, fields.optional_number("request"))


@routes.post("/players/<int:player>/refuse")
def refuse(player: PlayerId) -> Response:
    return act(asking.refuse, player, fields.optional_number("request"))


@routes.post("/players/<int:player>/bot")
def give_to_bot(player: PlayerId) -> Response:
    level = fields.as_choice(Level, fields.text("level") or Level.HARD)
    return act(handover.give_to_bot, player, level)


@routes.post("/players/<int:player>/no-bot")
def drop_benching(player: PlayerId) -> Response:
    return act(benching.drop, player)


@routes.post("/players/<int:player>/take-back")
def take_back(player: PlayerId) -> Response:
    return act(handover.take_back, player)


@routes.post("/players/<int:player>/let-go")
def let_go(player: PlayerId) -> Response:
    return act(handover.let_go, player)
