"""Links and QR codes for another phone to open."""

from io import BytesIO
from typing import Any
from urllib.parse import urlsplit

import segno
from flask import request
from markupsafe import Markup

from webapp.web.http.network import home_network_address

THIS_COMPUTER = ("localhost", "127.0.0.1", "::1", "0.0.0.0")
_QR_STYLE: dict[str, Any] = {"omitsize": True, "light": "#fff", "border": 3}


def qr_image(link: str) -> bytes:
    image = BytesIO()
    segno.make_qr(link).save(image, kind="svg", **_QR_STYLE)
    return image.getvalue()


def qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(**_QR_STYLE))


def shareable(path: str) -> str:
    """An address that works from another phone, which localhost would not."""
    here = urlsplit(request.host_url)
    if here.hostname in THIS_COMPUTER and (address := home_network_address()):
        return f"{here.scheme}://{address}{f':{here.port}' if here.port else ''}{path}"
    return request.host_url.rstrip("/") + path
