"""How often one address or one phone may do a thing. Counted in each process."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from cachetools import TTLCache

from webapp.games.phrases import say
from webapp.settings import Settings
from webapp.tables.refusals import TooMany
from webapp.threads import TOO_MUCH, Account

_MINUTE, _HOUR, _DAY = 60, 3600, 86_400
_MOST_COUNTED = 20_000
#: How many phones' worth of views the watchers of one table at one address have between them.
_WATCHERS_SHARES = 3
#: Requests for a seat in an hour: from one phone that is no regular, and from its address.
_OWN_SEAT_REQUESTS, _SEAT_REQUESTS = 5, 20
#: With the default number of pages, enough for 200 phones that have no stream.
_POLLS_FOR_A_PAGE = 30


@dataclass(slots=True)
class _Period:
    began: float
    count: int = 0


class Allowance:
    """So many in a period, which starts with the first of them."""

    def __init__(self, most: int, seconds: int, refusal: str, now: Callable[[], float]) -> None:
        self._most = most
        self._refusal = refusal
        self._now = now
        # Counted in place, because storing a new value would start the period again.
        self._periods = TTLCache[str, _Period, float](_MOST_COUNTED, seconds, now)

    def used_up(self, who: str) -> bool:
        return who in self._periods and self._spent(self._periods.get(who), 1)

    def spend(self, who: str, amount: int = 1, leeway: int = 1) -> None:
        try:
            period = self._periods[who]
        except KeyError:
            period = self._periods[who] = _Period(self._now())
        if self._spent(period, leeway):
            raise TooMany(self._refusal)
        period.count += amount

    def _spent(self, period: _Period | None, leeway: int) -> bool:
        # One that began in the future has outlived a step back of the system's clock.
        return bool(period and period.count >= self._most * leeway and period.began <= self._now())


class Uploads:
    """So many at once. Each is held in memory until it has been answered."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._under_way = Counter[str]()

    def start(self, address: str) -> None:
        if (
            self._under_way[address] >= self._settings.uploads_per_address
            or self._under_way.total() >= self._settings.uploads_in_all
        ):
            raise TooMany(
                say("Other large files are being opened just now. Try again in a minute.")
            )
        self._under_way[address] += 1

    def finish(self, address: str) -> None:
        self._under_way -= Counter([address])


class Accounts:
    """Each address's long work, over a period that starts with its first request."""

    def __init__(self, most: float, seconds: int, now: Callable[[], float]) -> None:
        self._most = most
        self._now = now
        self._accounts = TTLCache[str, tuple[float, Account], float](_MOST_COUNTED, seconds, now)

    def of(self, address: str) -> Account:
        found = self._accounts.get(address)
        if not found or found[0] > self._now():  # Or the system's clock has stepped back.
            found = self._accounts[address] = self._now(), Account(self._most)
        return found[1]


class Limits:
    def __init__(self, settings: Settings, now: Callable[[], float]) -> None:
        self.uploads = Uploads(settings)
        self.work = Accounts(settings.work_seconds, 5 * _MINUTE, now)
        pages = settings.pages_per_ten_minutes
        self.pages = Allowance(pages, 10 * _MINUTE, TOO_MUCH, now)
        self.polls = Allowance(pages * _POLLS_FOR_A_PAGE, 10 * _MINUTE, TOO_MUCH, now)
        self.stored = Allowance(
            settings.stored_megabytes_per_day * 1_000_000,
            _DAY,
            say("This network has saved all that it may for one day. Try again tomorrow."),
            now,
        )
        self.new_tables = Allowance(
            settings.new_tables_per_hour,
            _HOUR,
            say("Too many tables have been opened from this network. Try again within the hour."),
            now,
        )
        self.downloads = Allowance(
            settings.downloads_per_hour,
            _HOUR,
            say("Too many downloads have come from this network. Try again within the hour."),
            now,
        )
        self.subscriptions = Allowance(
            settings.subscriptions_per_hour,
            _HOUR,
            say("Too many requests have come from this network. Try again within the hour."),
            now,
        )
        self.knocks = Allowance(
            settings.knocks_per_hour,
            _HOUR,
            say("Too many requests have come from this network. Try again within the hour."),
            now,
        )
        self.wrong_codes = Allowance(
            settings.wrong_codes_per_minute,
            _MINUTE,
            say("Too many wrong codes have come from this network. Try again in a minute."),
            now,
        )
        self.own_wrong_codes = Allowance(
            settings.wrong_codes_per_phone,
            _MINUTE,
            say("Too many wrong codes have come from this phone. Try again in a minute."),
            now,
        )
        asked_enough = say("That is enough asking for now. Try again within the hour.")
        self.own_seat_requests = Allowance(_OWN_SEAT_REQUESTS, _HOUR, asked_enough, now)
        self.seat_requests = Allowance(_SEAT_REQUESTS, _HOUR, asked_enough, now)
        self.moves = Allowance(
            settings.moves_per_minute, _MINUTE, say("Too many taps. Try again in a minute."), now
        )
        self.views = Allowance(
            settings.views_per_minute,
            _MINUTE,
            say("This table has been loaded too often. Try again in a minute."),
            now,
        )
        self.watchers_views = Allowance(
            settings.views_per_minute * _WATCHERS_SHARES,
            _MINUTE,
            say("This table has been loaded too often from this network. Try again in a minute."),
            now,
        )
        self.reactions = Allowance(
            settings.reactions_per_minute, _MINUTE, say("That is plenty for one minute."), now
        )
