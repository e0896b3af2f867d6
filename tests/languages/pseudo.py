"""A made-up language with no Latin letters, so that any which are left came from no catalogue."""

import re
from string import ascii_lowercase

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from tools.catalogues import messages

_KEPT = re.compile(f"({messages.PLACEHOLDER.pattern}|{messages.TAG.pattern}|&\\w+;)")
_FIRST_LETTERS = {
    "ru": "\N{CYRILLIC SMALL LETTER A}",
    "ar": "\N{ARABIC LETTER ALEF WITH MADDA ABOVE}",
}


def disguised(text, code="ru"):
    letters = [chr(ord(_FIRST_LETTERS[code]) + n) for n in range(26)]
    cipher = dict(zip(ascii_lowercase, letters, strict=True))
    cipher = str.maketrans(cipher | {a.upper(): b.upper() for a, b in cipher.items()})
    parts = _KEPT.split(text)
    return "".join(part if n % 2 else part.translate(cipher) for n, part in enumerate(parts))


def catalogue(code):
    made = Catalog(code, fuzzy=False)
    for message in messages.by_key(messages.extracted()).values():
        text = disguised(messages.forms(message.id)[-1], code)
        string = (text,) * made.num_plurals if message.pluralizable else text
        made.add(message.id, string, context=message.context)
    return made


def compile_into(folder):
    """It stands in for Russian and Arabic, whose lists and dates have no Latin letters either."""
    for code in _FIRST_LETTERS:
        (folder / code / "LC_MESSAGES").mkdir(parents=True, exist_ok=True)
        with (folder / code / "LC_MESSAGES" / "messages.mo").open("wb") as file:
            write_mo(file, catalogue(code))
