"""Playing through the day. It changes what waits and for how long, and nothing else."""

from webapp.tables.table import Phone, Table


def begin(table: Table, phone: Phone) -> Table:
    table.require_host(phone)
    return table.but(apart=True)
