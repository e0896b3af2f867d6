"""Lists, dates and shares as a locale writes them. Babel and its data are loaded on first use."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache

from markupsafe import Markup, escape

_MINUTE = 60


def joined(locale: str, items: Iterable[object]) -> Markup:
    """Text is escaped, and markup is kept."""
    parts = tuple(str(escape(item)) for item in items)
    return Markup(_joined(locale, parts) if len(parts) > 1 else "".join(parts))


@lru_cache(maxsize=1024)
def _joined(locale: str, parts: tuple[str, ...]) -> str:
    from babel.lists import format_list

    return format_list(parts, locale=locale)


def ago(locale: str, seconds: float) -> str:
    """No finer than a minute: a page is read for longer than that."""
    from babel.dates import format_timedelta

    elapsed = max(int(seconds), _MINUTE)
    return format_timedelta(-elapsed, "minute", threshold=1, add_direction=True, locale=locale)


def day(locale: str, timestamp: float) -> str:
    """In UTC, since a phone does not say where it is."""
    from babel.dates import format_date

    return format_date(datetime.fromtimestamp(timestamp, UTC), locale=locale)


def percent(locale: str, share: float) -> str:
    return _percent(locale, round(share * 100))


@lru_cache(maxsize=1024)
def _percent(locale: str, hundredths: int) -> str:
    from babel.numbers import format_percent

    return format_percent(hundredths / 100, locale=locale)
