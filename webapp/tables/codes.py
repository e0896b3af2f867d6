"""The five characters that name a table."""

import re
import secrets
import unicodedata
from typing import NewType

Code = NewType("Code", str)

# No vowels, so no words; and none of 0 O, 1 I L, 8 B, or the letters that pass for 2, 5 and 6.
ALPHABET = "CDFHJKMNPQRTVWX2345679"
LENGTH = 5
_IN_A_LINK = re.compile(r"/T/([^/?#\s]+)")
_SEAT_LINK = re.compile(r"/seats/([\w-]{1,64})", re.ASCII | re.IGNORECASE)


def new_code() -> Code:
    return Code("".join(secrets.choice(ALPHABET) for _ in range(LENGTH)))


def read_code(typed: str) -> Code | None:
    """A code in either case, with spaces or dashes, or inside a pasted link."""
    text = unicodedata.normalize("NFKC", typed).upper()
    link = _IN_A_LINK.search(text)
    code = "".join(filter(str.isalnum, link[1] if link else text))
    return Code(code) if len(code) == LENGTH and set(code) <= set(ALPHABET) else None


def seat_token(typed: str) -> str | None:
    """The end of a seat's link, if that is what was pasted."""
    link = _SEAT_LINK.search(typed)
    return link[1] if link else None
