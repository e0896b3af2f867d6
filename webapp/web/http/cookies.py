"""Cookies last 400 days, which is the most that browsers allow, and every visit renews them."""

from datetime import timedelta

from flask import Flask, Response, request
from flask.sessions import SecureCookieSessionInterface

LIFETIME = timedelta(days=400)


class Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        """One app serves both https and a home network's plain http."""
        return request.is_secure


def keep(response: Response, name: str, value: str) -> Response:
    response.set_cookie(
        name, value, LIFETIME, secure=request.is_secure, httponly=True, samesite="Lax"
    )
    return response
