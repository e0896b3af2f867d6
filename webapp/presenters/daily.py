"""The deal of the day: a phone's day, how its tablemates did, and its calendar."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import date

from webapp.games.daily import PLAYER
from webapp.presenters.parts import Model
from webapp.tables.codes import Code
from webapp.tables.daily.attempts import Attempt, Finish
from webapp.tables.identity import Phone
from webapp.tables.views.screen import Screen

Days = Mapping[date, Attempt]


class Played(Model, frozen=True):
    #: None for this phone.
    name: str | None
    finish: Finish
    code: Code | None


class Cell(Model, frozen=True):
    day: date
    in_month: bool
    attempt: Attempt | None
    #: It has a page.
    opens: bool


class Month(Model, frozen=True):
    first: date
    weeks: tuple[tuple[Cell, ...], ...]
    #: A day to show in each neighbouring month that has any.
    earlier: date | None
    later: date | None


class DayPage(Model, frozen=True):
    day: date
    today: date
    attempt: Attempt | None
    #: Best first, with this phone among them. Empty until it and another have finished.
    ranking: tuple[Played, ...]
    has_tablemates: bool
    #: The dates that it is elsewhere, for a phone that cannot say where it is.
    other_dates: tuple[date, ...]
    month: Month | None


class DayOver(Model, frozen=True):
    """The result at its table."""

    day: date
    finish: Finish
    own: bool
    #: It made par, or came first without.
    went_well: bool


class DaysWon(Model, frozen=True):
    """Of the days that two people have both finished."""

    names: tuple[str, str]
    won: tuple[int, int]
    level: int


def day_over(screen: Screen) -> DayOver | None:
    day, finish = screen.day, screen.finish
    if not (day and finish):
        return None
    return DayOver(
        day, finish, screen.seated, finish.on_par >= 0 or PLAYER in screen.outcome.winners
    )


def day_page(
    day: date,
    today: date,
    own: Days,
    tablemates: Mapping[Phone, str],
    theirs: Mapping[Phone, Days],
    other_dates: tuple[date, ...],
    first_weekday: int,
) -> DayPage:
    attempt = own.get(day)
    ranking = []
    if attempt and attempt.finish:
        others = ((tablemates[phone], days.get(day)) for phone, days in theirs.items())
        ranking = [Played(name, it.finish, it.code) for name, it in others if it and it.finish]
        if ranking:
            ranking.insert(0, Played(None, attempt.finish, attempt.code))
    return DayPage(
        day=day,
        today=today,
        attempt=attempt,
        ranking=tuple(sorted(ranking, key=lambda each: -each.finish.score)),
        has_tablemates=bool(tablemates),
        other_dates=other_dates,
        month=_month(day, today, own, first_weekday) if own else None,
    )


def _month(shown: date, today: date, own: Days, first_weekday: int) -> Month:
    first, with_a_page = shown.replace(day=1), {today, *own}
    weeks = Calendar(first_weekday).monthdatescalendar(shown.year, shown.month)
    return Month(
        first=first,
        weeks=tuple(
            tuple(
                Cell(day, day.month == shown.month, own.get(day), day in with_a_page)
                for day in week
            )
            for week in weeks
        ),
        earlier=max((day for day in with_a_page if day < first), default=None),
        later=min((day for day in with_a_page if day.replace(day=1) > first), default=None),
    )


def days_won(
    phone: Phone, names: Mapping[Phone, str], days: Mapping[Phone, Days]
) -> tuple[DaysWon, ...]:
    """This phone against each of the others. It learns of no day that it has not finished."""
    scores = {
        each: {day: it.finish.score for day, it in days[each].items() if it.finish}
        for each in names
    }
    pairs = []
    for other in (each for each in names if each != phone):
        both = scores[phone].keys() & scores[other].keys()
        if leads := [scores[phone][day] - scores[other][day] for day in both]:
            won = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
            pairs.append(DaysWon((names[phone], names[other]), won, leads.count(0)))
    return tuple(pairs)
