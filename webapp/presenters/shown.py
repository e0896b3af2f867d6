"""What a form showed, so that a field that comes back untouched changes nothing."""

import json
from collections.abc import Mapping
from zlib import crc32

from webapp.tables.names import is_made_up
from webapp.tables.views.screen import Screen


def mark(name: str, value: str) -> str:
    return f"{crc32(f'{name}={value}'.encode(errors='replace')):x}"


def marks(screen: Screen) -> str:
    """One for each name and setting of the table, as its field would send it."""
    coming = screen.next_game
    settings: Mapping[str, object] = {
        "hints": coming.hints,
        "countdown": coming.countdown,
        "turn_clock": screen.turn_clock,
        "show_claims": screen.show_claims,
        "apart": screen.apart,
        "everyone_plays": coming.everyone_plays,
        **{f"head_start-{p.id}": n for p, n in zip(coming.lineup, coming.head_starts, strict=True)},
        **{f"{coming.game}-{name}": value for name, value in coming.options.items()},
    }
    fields = [(name, json.dumps(value)) for name, value in settings.items()]
    fields.append(("pace", screen.pace))
    fields.append(("first", "random" if coming.first is None else str(coming.first)))
    for person in screen.people:
        if person.editable:
            fields.append((f"name-{person.id}", person.name))
        if person.editable and is_made_up(person.name):
            fields.append((f"name-{person.id}", ""))
        if person.bot:
            fields.append((f"level-{person.id}", person.bot))
    return " ".join(mark(*field) for field in fields)
