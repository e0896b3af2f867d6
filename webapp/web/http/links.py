"""Links that are typed or pasted, where a home-screen app has no address bar."""

import re

from flask import request

from webapp.tables.codes import Code, read_code

_MOVING = re.compile(r"/move/([\w-]{1,64})", re.ASCII)


def token_in(typed: str) -> str | None:
    """The end of a link to a new phone, if that is what was pasted."""
    link = _MOVING.search(typed)
    return link[1] if link else None


def way_back() -> Code | None:
    """The table that a page about this phone was opened from. It is not looked up."""
    return read_code(request.values.get("table", ""))
