"""Turning this phone's notifications on and off."""

from urllib.parse import urlsplit

from flask import Blueprint, Response, render_template, request, url_for

from webapp.games.phrases import say
from webapp.live import push
from webapp.presenters.phone import Notifications
from webapp.storage import phone_links, subscriptions
from webapp.storage.subscriptions import Subscription
from webapp.tables.refusals import Refusal
from webapp.web import fields, links, phones, screens
from webapp.web.languages import this_language
from webapp.web.phones import this_phone
from webapp.web.services import services
from webapp.web.sharing import THIS_COMPUTER

routes = Blueprint("notifications", __name__, url_prefix="/notifications")


@routes.get("")
def offer() -> str:
    app, phone = services(), this_phone()
    key = subscriptions.key(app.store, push.new_key) if app.settings.push_services else None
    page = Notifications(
        back=links.way_back(),
        secure=request.is_secure or _site() in THIS_COMPUTER,
        key=key.for_browsers if key else "",
        on=bool(subscriptions.find(app.store, phone)),
        has_tables=bool(phone_links.tables_of(app.store, phone)),
    )
    return render_template("phone/notifications.html", page=page, moved="moved" in request.args)


@routes.post("")
def subscribe() -> Response:
    app = services()
    phones.require_cookie()
    app.limits.subscriptions.spend(phones.address())
    given = (fields.text(name) for name in ("endpoint", "p256dh", "auth"))
    new = Subscription._make((*given, this_language().code, _site()))
    if not push.listed_endpoint(new.endpoint, app.settings.push_services):
        raise Refusal(say("This server does not send notifications to this browser."))
    if not push.has_sound_keys(new):
        raise fields.Garbled
    subscriptions.add(app.store, this_phone(), new)
    return _back_to_the_page()


@routes.post("/off")
def unsubscribe() -> Response:
    subscriptions.remove(services().store, this_phone())
    return _back_to_the_page()


def _site() -> str:
    return urlsplit(request.host_url).hostname or ""


def _back_to_the_page() -> Response:
    return screens.go_to(url_for(".offer", table=links.way_back()))
