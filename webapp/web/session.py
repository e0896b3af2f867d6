"""The signed cookie of remembered names, which is read only by the few requests that use it."""

from collections import UserDict
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSessionInterface, SessionMixin


class _Unread(UserDict[str, Any], SessionMixin):
    def __init__(self, read: Callable[[], Any]) -> None:
        self._read = read

    @cached_property
    def data(self) -> Any:  # type: ignore[override]
        session = self._read()
        session.accessed = True
        return session


class Sessions(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> Any:
        return _Unread(partial(super().open_session, app, request))

    def is_null_session(self, obj: object) -> bool:
        """Flask saves only a session that is not null."""
        return "data" not in vars(obj)

    def save_session(self, app: Flask, session: Any, response: Response) -> None:
        super().save_session(app, session.data, response)

    def get_cookie_secure(self, app: Flask) -> bool:
        """One app serves both https and a home network's plain http."""
        return request.is_secure
