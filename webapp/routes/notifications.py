"""Turning this phone's notifications on and off."""

from contextlib import suppress
from urllib.parse import urlsplit

from flask import Blueprint, Response, render_template, request, url_for

from webapp.games.phrases import say
from webapp.live import push
from webapp.presenters.phone import Notifications
from webapp.storage import phone_links
from webapp.storage.push import subscriptions
from webapp.storage.push.subscriptions import Subscription
from webapp.tables.refusals import Refusal, Unavailable
from webapp.web import phones
from webapp.web.http import fields, links
from webapp.web.http.sharing import THIS_COMPUTER
from webapp.web.i18n.languages import this_language
from webapp.web.phones import this_phone
from webapp.web.rendering import screens
from webapp.web.services import services

_VISITS = ("home.home", "table.screen.show", "notifications.offer")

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


@routes.post("/check")
def check() -> Response:
    """Nothing if the browser's subscription is the one in use, or else the key for a new one."""
    app, phone = services(), this_phone()
    app.limits.views.spend(phone)
    known = subscriptions.find(app.store, phone)
    if not app.settings.push_services or (known and known.endpoint == fields.text("endpoint")):
        return Response(status=204)
    return Response(subscriptions.key(app.store, push.new_key).for_browsers, mimetype="text/plain")


@routes.after_app_request
def _follow_the_language(response: Response) -> Response:
    """A phone's own language can change, as well as its choice here."""
    if request.endpoint in _VISITS and response.status_code == 200 and not phones.is_background():
        store, phone, language = services().store, this_phone(), this_language().code
        with suppress(Unavailable):
            if (known := subscriptions.find(store, phone)) and known.language != language:
                subscriptions.set_language(store, phone, language)
    return response


@routes.post("/off")
def unsubscribe() -> Response:
    subscriptions.remove(services().store, this_phone())
    return _back_to_the_page()


def _site() -> str:
    return urlsplit(request.host_url).hostname or ""


def _back_to_the_page() -> Response:
    return screens.go_to(url_for(".offer", table=links.way_back()))
