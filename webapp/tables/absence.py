"""Going away and coming back. Nobody forfeits anything by it."""

from webapp.tables import apart
from webapp.tables.table import Phone, Table


def went_away(table: Table, phone: Phone) -> Table:
    if phone not in table.phones or phone in table.away:
        return table
    return table.but(away={**table.away, phone: table.changed_at})


def came_back(table: Table, phone: Phone) -> Table:
    if phone not in table.away:
        return table
    table = apart.returned(table, phone)
    return table.but(away={each: since for each, since in table.away.items() if each != phone})
