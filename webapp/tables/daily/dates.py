"""Which date it is. That depends on where a phone is, so two or three are always current."""

from datetime import UTC, date, datetime, timedelta

#: Minutes ahead of UTC, at the two sides of the date line.
_WESTMOST, _EASTMOST = -12 * 60, 14 * 60


def today(now: float, minutes_ahead: int = 0) -> date:
    ahead = timedelta(minutes=min(max(minutes_ahead, _WESTMOST), _EASTMOST))
    return (datetime.fromtimestamp(now, UTC) + ahead).date()


def on_earth(now: float) -> list[date]:
    first, last = today(now, _WESTMOST), today(now, _EASTMOST)
    return [first + timedelta(days) for days in range((last - first).days + 1)]
