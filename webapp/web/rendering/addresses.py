"""`url_for`, for streams as well, which render outside any request."""

from collections.abc import Callable
from functools import lru_cache

from flask import Flask

_MOST_KEPT = 2048


def url_builder(app: Flask) -> Callable[..., str]:
    """Building an address costs more than drawing the button that it is for, so each is kept."""
    routes = app.url_map.bind("")

    @lru_cache(_MOST_KEPT)
    def url_for(endpoint: str, **values: str | int) -> str:
        return routes.build(endpoint, values)

    return url_for
