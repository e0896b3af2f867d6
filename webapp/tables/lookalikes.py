"""Capitals and digits of other scripts that pass for Latin ones, by Unicode's own data."""

import unicodedata
from functools import lru_cache


def in_latin(capitals: str) -> str:
    """Whatever has no double stays as it is."""
    return capitals if capitals.isascii() else "".join(map(_double, capitals))


@lru_cache(maxsize=1024)
def _double(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    if character.isascii() or not character.isupper():
        return character
    # Loaded on first use, since most tables never need it.
    from confusable_homoglyphs.confusables import confusables_data

    doubles = (each["c"] for each in confusables_data.get(character, ()))
    found: str = next((each for each in doubles if each.isascii() and each.isalnum()), character)
    return "I" if found == "l" else found  # Unicode files every upright stroke under the small L.
