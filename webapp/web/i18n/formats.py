"""Lists, dates and shares as a locale writes them. Babel and its data are loaded on first use."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime
from functools import lru_cache

from markupsafe import Markup, escape

_MINUTE = 60
# Spanish has "Ana e Isabel" and "Ana e Hilda", but "Ana y Hiedra" and "Ana y Ion".
_SOUNDS_LIKE_Y = re.compile(r"h?(í|i(?![aeouáéóú]))", re.IGNORECASE)


def joined(locale: str, items: Iterable[object]) -> Markup:
    """Text is escaped, and markup is kept."""
    parts = tuple(str(escape(item)) for item in items)
    return Markup(_joined(locale, parts) if len(parts) > 1 else "".join(parts))


@lru_cache(maxsize=1024)
def _joined(locale: str, parts: tuple[str, ...]) -> str:
    from babel.lists import format_list

    text, last = format_list(parts, locale=locale), parts[-1]
    if locale == "es" and _SOUNDS_LIKE_Y.match(Markup(last).striptags()):
        return text.removesuffix(f" y {last}") + f" e {last}"
    return text


def ago(locale: str, seconds: float) -> str:
    """No finer than a minute: a page is read for longer than that."""
    from babel.dates import format_timedelta

    elapsed = max(int(seconds), _MINUTE)
    return format_timedelta(-elapsed, "minute", threshold=1, add_direction=True, locale=locale)


def day(locale: str, timestamp: float) -> str:
    """In UTC, for a browser with no JavaScript: only the phone knows where it is."""
    from babel.dates import format_date

    return format_date(datetime.fromtimestamp(timestamp, UTC), locale=locale)


def dated(locale: str, skeleton: str, day: date) -> str:
    """With the fields that a CLDR skeleton names, such as `MMMd`."""
    from babel.dates import format_skeleton

    return format_skeleton(
        skeleton, datetime(day.year, day.month, day.day, tzinfo=UTC), locale=locale
    )


def weekday(locale: str, day: date) -> str:
    """As narrow as a calendar's heading."""
    from babel.dates import format_date

    return format_date(day, "ccccc", locale=locale)


def first_weekday(locale: str) -> int:
    from babel import Locale

    return Locale.parse(locale).first_week_day


def instant(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")


def percent(locale: str, share: float) -> str:
    return _percent(locale, round(share * 100))


@lru_cache(maxsize=1024)
def _percent(locale: str, hundredths: int) -> str:
    from babel.numbers import format_percent

    return format_percent(hundredths / 100, locale=locale)
