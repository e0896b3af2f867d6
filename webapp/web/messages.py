"""A notification in its reader's language, as the service worker takes it."""

from typing import Any

import msgspec
from flask import Flask
from markupsafe import Markup

from webapp.tables.codes import Code
from webapp.tables.tidings import Tiding
from webapp.web.assets import asset
from webapp.web.languages import templates_in

# Characters in the title, and again in the body. A whole message may be only 4 KB.
_LONGEST = 300


def worded(app: Flask, code: Code, tiding: Tiding, language: str, turns: int) -> bytes:
    """`turns` is for the icon's badge. The rest are the browser's `showNotification`'s."""
    with app.app_context():
        templates = templates_in(language)
    macros: Any = templates.get_template("phone/message.html").module
    shared: Any = templates.globals
    url = shared["url_for"]("table.screen.show", code=code)
    message = {
        "title": _plain(macros.title(tiding, code)),
        "body": _plain(macros.body(tiding)),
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
