"""A notification in its reader's language, as the service worker takes it."""

from typing import Any

import msgspec
from flask import Flask
from markupsafe import Markup

from webapp.tables.codes import Code
from webapp.tables.notifications import Notification
from webapp.web.i18n.languages import templates_in
from webapp.web.rendering.assets import asset

# Characters in the title, and again in each line of the body. A whole message may be only 4 KB.
_LONGEST = 280


def worded(app: Flask, code: Code, notification: Notification, language: str, turns: int) -> bytes:
    """`turns` is for the icon's badge. The rest are the browser's `showNotification`'s."""
    with app.app_context():
        templates = templates_in(language)
    macros: Any = templates.get_template("phone/needs.html").module
    shared: Any = templates.globals
    url = shared["url_for"]("table.screen.show", code=code)
    lines = macros.body(notification), macros.note(notification)
    message = {
        "title": _plain(macros.title(notification, code)),
        "body": "\n".join(filter(None, map(_plain, lines))),
        "turns": turns,
        "lang": shared["language"].tag,
        "dir": shared["language"].direction,
        "icon": asset("art/icon-192.png"),
        "tag": code,
        "renotify": True,
        "data": {"url": url},
    }
    return msgspec.json.encode(message)


def _plain(html: Markup) -> str:
    return html.striptags()[:_LONGEST]
