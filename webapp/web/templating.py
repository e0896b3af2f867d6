"""Where templates and static files are, and how templates are read, with or without Flask."""

import re
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream
from jinja2.runtime import Context, Macro
from markupsafe import Markup

from webapp.presenters.registry import PRESENTERS

_PACKAGE = Path(__file__).parent.parent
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


def cached(macro: Callable[..., str], most: int = 1024) -> Callable[..., str]:
    """A filter for a macro that is drawn again and again: `{% set bar = bar|cached %}`.

    An imported macro sees only its arguments, so no phone can get what was drawn from another's
    secrets. They are compared by type too, or text could pass for the markup that it spells.
    """
    return lru_cache(most, typed=True)(macro)


def each(models: Iterable[object], macro: Callable[[Any], str]) -> Markup:
    """A filter that draws every model with one cached macro, for less than a loop would cost."""
    return Markup("".join(map(macro, models)))


_PLAIN_CALLS = frozenset({Macro, type(cached(str))})


class _DirectContext(Context):
    def call(self, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Jinja asks what each callable wants passed to it, which costs more than a cached one."""
        if kwargs or type(work) not in _PLAIN_CALLS:
            return super().call(work, *args, **kwargs)
        return work(*args)


class Templates(Environment):
    context_class = _DirectContext

    def __init__(self, *, autoescape: bool) -> None:
        super().__init__(
            loader=FileSystemLoader(TEMPLATES),
            autoescape=autoescape,
            extensions=[OneLine, "jinja2.ext.i18n"],
            trim_blocks=True,
            lstrip_blocks=True,
            undefined=StrictUndefined,
            auto_reload=False,
            cache_size=-1,  # A plain dict: the bounded cache takes a lock for every include.
        )
        self.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
        self.filters.update(cached=cached, each=each)
        self.globals["facts_of"] = lambda game: PRESENTERS[game].facts

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's ChainMap is walked by every import and include: a tenth of a screen's cost."""
        return {**self.globals, **(d or {})}


def plain_text_environment() -> Environment:
    """For the terminal, which tells a game in the same sentences as the screen."""
    return Templates(autoescape=False)
