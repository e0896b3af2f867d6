"""Static files: joined, minified and compressed on first use, so that there is no build step."""

import gzip
import hashlib
import re
from functools import cache

from webapp.web.rendering.templating import STATIC

HTMX_URL = "https://cdn.jsdelivr.net/npm/htmx.org@4.0.1/dist/htmx.min.js"
HTMX_INTEGRITY = "sha384-Qp9rdC8H7EqOoX+nR0P3RPG2Noji+qdwJlGpfzwQJsfOpp3sGwIdSP9xO3+UlEhn"

TYPES = {
    "css": "text/css",
    "js": "text/javascript",
    "png": "image/png",
    "svg": "image/svg+xml",
    "txt": "text/plain",
    "woff2": "font/woff2",
}
ALREADY_COMPRESSED = (".png", ".woff2")
# Gzip does the rest. rcssmin would misread selectors inside @layer, and change their meaning.
_COMMENT_OR_INDENT = re.compile(rb"/\*.*?\*/|^\s+", re.DOTALL | re.MULTILINE)
_COMMENT_LINE_OR_INDENT = re.compile(rb"^\s*//.*\n|^\s+", re.MULTILINE)


def asset(path: str) -> str:
    """One fingerprint covers the whole folder, so a stylesheet's relative links carry it too."""
    return f"/static/{current_fingerprint()}/{path}"


@cache
def files() -> dict[str, bytes]:
    found = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("*"))
        if path.suffix[1:] in TYPES
    }
    # Whichever folder a stylesheet is in, its links start from css/, where all.css is served.
    styles = [text for name, text in found.items() if name.startswith("css/")]
    scripts = [text for name, text in found.items() if name.startswith("js/")]
    found["css/all.css"] = b"\n".join(styles)
    # Each script gets a block of its own: they share nothing but events.
    found["js/all.js"] = b"".join(b"{\n%b}\n" % script for script in scripts)
    return {name: _minified(name, text) for name, text in found.items()}


def _minified(name: str, text: bytes) -> bytes:
    """The two bundles, and the styles and scripts that one page links for itself."""
    if name.startswith(("css/all.", "js/all.", "pages/")):
        if name.endswith(".css"):
            return _COMMENT_OR_INDENT.sub(b"", text)
        if name.endswith(".js"):
            return _COMMENT_LINE_OR_INDENT.sub(b"", text)
    return text


@cache
def compressed(path: str) -> bytes:
    return gzip.compress(files()[path], mtime=0)


@cache
def current_fingerprint() -> str:
    return hashlib.sha256(b"".join(files().values())).hexdigest()[:8]
