"""Where templates and static files are, and how templates are read, with or without Flask."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from pathlib import Path
from types import CodeType
from typing import Any

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.bccache import Bucket
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream
from jinja2.runtime import Context
from markupsafe import Markup

from webapp.presenters.registry import PRESENTERS
from webapp.web.i18n.catalogues import ENGLISH, Language
from webapp.web.i18n.translator import Translator

_PACKAGE = Path(__file__).parents[2]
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


class _CompiledOnce(BytecodeCache):
    def __init__(self) -> None:
        self._code: dict[str, CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code


def _never_folded(work: Callable[[Any], object]) -> Callable[[Context, Any], object]:
    """Jinja would work out `0.5|percent` as it compiles, for whichever language came first."""
    return pass_context(lambda _context, value: work(value))


class Templates(Environment):
    """In one language, and so is all that it keeps: cached macros and a template's own names."""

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
            bytecode_cache=_CompiledOnce(),
        )
        self.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
        self.filters.update(cached=cached, each=each)
        self.globals["facts_of"] = lambda game: PRESENTERS[game].facts
        self._speak(ENGLISH)

    def translated(self, language: Language) -> "Templates":
        """It shares the loader and the compiled code, and has a copy of the filters and globals."""
        other = self.overlay(cache_size=-1)
        other.filters, other.globals = dict(self.filters), dict(self.globals)
        other._speak(language)
        return other

    def _speak(self, language: Language) -> None:
        @cache
        def macros(game: str, template: str) -> Any:
            return self.get_template(f"{game}/{template}.html").module

        self.translator = Translator(language, markup=bool(self.autoescape))
        for name, work in self.translator.filters().items():
            self.filters[name] = _never_folded(work)
        self.globals.update(
            self.translator.functions(),
            comma=self.translator.commas(("", "")),
            language=language,
            macros_for=macros,
            words_for=partial(macros, template="words"),
        )


def plain_text_environment() -> Environment:
    """For the terminal, which tells a game in the same sentences as the screen."""
    return Templates(autoescape=False)
