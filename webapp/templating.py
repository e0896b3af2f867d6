"""Where templates and static files are, and how templates are read, with or without Flask."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream

_PACKAGE = Path(__file__).parent
_LINE_BREAK = re.compile(r"\s*\n\s*")


def _folder(name: str) -> Path:
    """Inside the package when installed from a wheel, beside it in a checkout."""
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


TEMPLATES = _folder("templates")
STATIC = _folder("static")


class OneLine(Extension):
    """Drops indentation and line breaks at compile time, since every move sends a fragment."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == TOKEN_DATA:
                yield token._replace(value=_LINE_BREAK.sub(" ", token.value))
            else:
                yield token


JINJA_OPTIONS: dict[str, Any] = {
    "extensions": [OneLine],
    "trim_blocks": True,
    "lstrip_blocks": True,
    "undefined": StrictUndefined,
}


def plain_text_environment() -> Environment:
    """For the terminal, which tells a game in the same sentences as the screen."""
    return Environment(loader=FileSystemLoader(TEMPLATES), autoescape=False, **JINJA_OPTIONS)
