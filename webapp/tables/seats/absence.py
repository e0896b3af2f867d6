"""Going away and coming back. Nobody forfeits anything by it."""

from webapp.tables import playing_apart
from webapp.tables.identity import Phone
from webapp.tables.next_game import missed_deal
from webapp.tables.seats import access, asking
from webapp.tables.table import Table


def went_away(table: Table, phone: Phone, heard_at: float) -> Table:
    """`heard_at` is long ago if the server has been stopped since."""
    if phone not in table.phones or phone in table.away_since:
        return table
    table = missed_deal.lost_touch(access.in_use_until(table, heard_at), phone)
    return table.but(away_since={**table.away_since, phone: table.changed_at})


def came_back(table: Table, phone: Phone) -> Table:
    if phone not in table.away_since:
        return table
    table = asking.left_to(playing_apart.returned(table, phone), phone)
    return table.but(
        away_since={each: since for each, since in table.away_since.items() if each != phone}
    )
