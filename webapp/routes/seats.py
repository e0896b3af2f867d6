"""Moving a seat between phones and bots. Only a POST ever changes who holds one."""

from flask import Blueprint, Response, render_template, url_for

from webapp.games.protocol import Level
from webapp.tables import handover
from webapp.tables.table import PlayerId
from webapp.web import fields, phones, screens
from webapp.web.at_table import act, change, this_table
from webapp.web.services import services
from webapp.web.sharing import qr_code, shareable

routes = Blueprint("seats", __name__)


@routes.get("/seats/<token>")
def offer(token: str) -> Response:
    table = this_table()
    player = handover.linked(table, token)
    page = render_template(
        "table/take_seat.html",
        name=player and player.name,
        game=table.game,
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
    holder = table.player(player)
    link = shareable(url_for(".offer", code=table.code, token=holder.link))
    return screens.sheet(
        "table/seat_link.html",
        table,
        player=holder.id,
        name=holder.name,
        link=link,
        qr=qr_code(link),
    )


@routes.get("/players/<int:player>/linked")
def follow_link(player: PlayerId) -> Response | str:
    """Takes the place of a link's sheet once the link is spent. It never gives one out."""
    table = this_table()
    if (linked := table.player(player)).link:
        return Response(status=204)
    return screens.sheet("table/seat_linked.html", table, name=linked.name)


@routes.get("/players/<int:player>/remove")
def confirm_removal(player: PlayerId) -> str:
    table = this_table()
    leaving = table.player(player)
    return screens.sheet(
        "table/remove.html", table, player=player, name=leaving.name, wins=leaving.wins
    )


@routes.post("/players/<int:player>/ask")
def ask(player: PlayerId) -> Response:
    phones.require_cookie()
    return act(handover.ask, player, services().settings.ask_after, fields.text("name"))


@routes.post("/players/<int:player>/approve")
def approve(player: PlayerId) -> Response:
    countdown = services().settings.handover_countdown
    return act(handover.approve, player, countdown, fields.optional_number("request"))


@routes.post("/players/<int:player>/refuse")
def refuse(player: PlayerId) -> Response:
    return act(handover.refuse, player)


@routes.post("/players/<int:player>/bot")
def give_to_bot(player: PlayerId) -> Response:
    level = fields.as_choice(Level, fields.text("level") or Level.HARD)
    return act(handover.give_to_bot, player, level)


@routes.post("/players/<int:player>/take-back")
def take_back(player: PlayerId) -> Response:
    return act(handover.take_back, player)


@routes.post("/players/<int:player>/let-go")
def let_go(player: PlayerId) -> Response:
    return act(handover.let_go, player)
