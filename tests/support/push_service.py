"""A push service on loopback, and the browsers behind it. It shares no code with the sender."""

import json
import os
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _raw(text):
    return urlsafe_b64decode(text + "==")


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Browser:
    """One subscription. `answers` are the statuses, or statuses and headers, to give next."""

    def __init__(self, origin):
        self.origin = origin
        self.path = f"/send/{_text(os.urandom(6))}"
        self.answers = []
        self.requests = []
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self._auth = os.urandom(16)

    @property
    def fields(self):
        keys = {"p256dh": _text(self._point), "auth": _text(self._auth)}
        return {"endpoint": self.origin + self.path, **keys}

    @property
    def messages(self):
        """Those that were taken. Reading one checks its signature."""
        return [self._open(each) for each in self.requests if each.status == 201]

    @property
    def bodies(self):
        return [message["body"] for message in self.messages]

    def signed(self, request):
        """RFC 8292. Returns the signer's key and their claims."""
        scheme, _, rest = request.headers["Authorization"].partition(" ")
        given = dict(part.strip().split("=", 1) for part in rest.split(","))
        head, claims, signature = given["t"].split(".")
        r, s = (int.from_bytes(_raw(signature)[at : at + 32]) for at in (0, 32))
        _public_key(_raw(given["k"])).verify(
            utils.encode_dss_signature(r, s), f"{head}.{claims}".encode(), ec.ECDSA(SHA256())
        )
        claims = json.loads(_raw(claims))
        assert (scheme, json.loads(_raw(head))["alg"]) == ("vapid", "ES256")
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() <= 86_400
        return given["k"], claims

    def _open(self, request):
        """RFC 8291."""
        self.signed(request)
        body = request.body
        assert request.headers["Content-Encoding"] == "aes128gcm"
        assert int(request.headers["TTL"]) > 0
        assert len(body) <= 4096
        salt, theirs, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _public_key(theirs))
        info = b"WebPush: info\0" + self._point + theirs
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        browser = self.server.browsers[self.path]
        answer = browser.answers.pop(0) if browser.answers else 201
        status, headers = answer if isinstance(answer, tuple) else (answer, {})
        browser.requests.append(SimpleNamespace(headers=self.headers, body=body, status=status))
        self.server.answering.wait()
        if status:  # Otherwise it hangs up.
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.browsers = {}
        #: Clear it to leave every request waiting.
        self.answering = Event()
        self.answering.set()

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def browser(self):
        browser = Browser(self.origin)
        self.browsers[browser.path] = browser
        return browser

    def subscribe(self, phone, **options):
        browser = self.browser()
        answer = phone.client.post("/notifications", data=browser.fields, **options)
        assert answer.status_code == 303
        return browser
