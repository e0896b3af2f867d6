"""Web Push itself: which services may be sent to, and one message sealed and posted."""

import hashlib
import re
import time
from base64 import urlsafe_b64decode
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from ssl import SSLContext, create_default_context
from typing import Any, NamedTuple, ParamSpec, TypeVar

import gevent
from cachetools import TTLCache

from webapp import threads
from webapp.storage.push.subscriptions import Key, Subscription

_P = ParamSpec("_P")
_T = TypeVar("_T")

#: Seconds for a whole exchange with a push service.
PATIENCE = 10
#: Seconds for which a service keeps a message for a phone that is switched off.
_KEPT_FOR = 3 * 86_400
_AUTH_BYTES = 16
_USUAL_PORTS = {"http": 80, "https": 443}
# Stricter than any URL parser, so that no two of them could disagree about the host.
_ENDPOINT = re.compile(
    r"(https?)://([a-z0-9]+(?:[.-]+[a-z0-9]+)*|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?(/[!-~]{0,2000})"
)
_BASE64 = re.compile(r"[\w-]{1,100}={0,2}", re.ASCII)

# Apple asks for no more than one token an hour. Each is good for twelve, by the wall clock, which
# unlike the monotonic one counts the time that a machine was suspended.
_tokens: TTLCache[tuple[str, ...], str] = TTLCache(256, 6 * 3600, lambda: time.time())


class Endpoint(NamedTuple):
    scheme: str
    #: With its port, unless that is the usual one.
    host: str
    path: str


class Answer(NamedTuple):
    #: 0 if none came.
    status: int
    retry_after: int = 0


def listed_endpoint(address: str, origins: Iterable[str]) -> Endpoint | None:
    if not (found := _ENDPOINT.fullmatch(address)):
        return None
    scheme, host, port, path = found.groups()
    usual = f":{_USUAL_PORTS[scheme]}"
    endpoint = Endpoint(scheme, (f"{host}:{port}" if port else host).removesuffix(usual), path)
    for origin in origins:
        its_scheme, _, its_host = origin.partition("://")
        its_host = its_host.removesuffix(usual)
        below = its_host.startswith("*.") and endpoint.host.endswith(its_host[1:])
        if scheme == its_scheme and (below or endpoint.host == its_host):
            return endpoint
    return None


def has_sound_keys(subscription: Subscription) -> bool:
    return _off_the_loop(_has_sound_keys, subscription)


def new_key() -> Key:
    return _off_the_loop(_new_key)


def send(
    key: Key, contact: str, to: Subscription, endpoint: Endpoint, topic: str, message: bytes
) -> Answer:
    """`http.client` follows no redirect and uses no proxy. Only the answer's head is read."""
    body, headers = _off_the_loop(_seal, key, contact, to, endpoint, message)
    service = key.for_browsers, contact, endpoint.scheme, endpoint.host
    headers["Authorization"] = _tokens.setdefault(service, headers["Authorization"])
    # A topic is not encrypted, and a table's code is enough to watch it.
    headers["Topic"] = hashlib.sha256(f"{to.auth} {topic}".encode()).hexdigest()[:32]
    headers |= {"Urgency": "high", "Content-Type": "application/octet-stream"}
    try:
        with gevent.Timeout(PATIENCE, TimeoutError), closing(_connect(endpoint)) as connection:
            connection.request("POST", endpoint.path, body, headers)
            with connection.getresponse() as answer:
                wait = answer.getheader("Retry-After", "")
                return Answer(answer.status, int(wait) if re.fullmatch("[0-9]{1,9}", wait) else 0)
    except (OSError, HTTPException, UnicodeError):
        return Answer(0)


def _connect(endpoint: Endpoint) -> HTTPConnection:
    if endpoint.scheme == "http":
        return HTTPConnection(endpoint.host, timeout=PATIENCE)
    return HTTPSConnection(endpoint.host, timeout=PATIENCE, context=_off_the_loop(_tls))


def _off_the_loop(work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
    """The libraries are loaded on first use, which takes as long as a hundred moves."""
    with threads.turn(about="push", patient=True):
        return threads.run_behind(work, *args, **kwargs)


@cache
def _tls() -> SSLContext:
    return create_default_context()


def _has_sound_keys(subscription: Subscription) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    keys = (subscription.p256dh, subscription.auth)
    if not all(map(_BASE64.fullmatch, keys)):
        return False
    try:
        point, secret = (urlsafe_b64decode(f"{each}==") for each in keys)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return len(secret) == _AUTH_BYTES


def _new_key() -> Key:
    from webpush.vapid import VAPID  # type: ignore[import-untyped]

    private, public, for_browsers = VAPID.generate_keys()
    return Key(private.decode(), public.decode(), for_browsers)


def _seal(
    key: Key, contact: str, to: Subscription, endpoint: Endpoint, message: bytes
) -> tuple[bytes, dict[str, str]]:
    from webpush import WebPush  # type: ignore[import-untyped]
    from webpush.types import WebPushKeys, WebPushSubscription  # type: ignore[import-untyped]

    # With our own endpoint, since the library's leaves any port out of the audience that it signs.
    parts: Any = {"endpoint": endpoint, "keys": WebPushKeys(auth=to.auth, p256dh=to.p256dh)}
    sender = WebPush(key.private_pem.encode(), key.public_pem.encode(), contact, _KEPT_FOR)
    sealed = sender.get(message, WebPushSubscription.model_construct(**parts))
    return sealed.encrypted, {name.title(): str(value) for name, value in sealed.headers.items()}
