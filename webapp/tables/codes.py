"""The five characters that name a table."""

import re
import secrets
import unicodedata
from typing import NewType

from webapp.tables import lookalikes

Code = NewType("Code", str)

# No vowels, so no words; and none of 0 O, 1 I L, 8 B, or the letters that pass for 2, 5 and 6.
ALPHABET = "CDFHJKMNPQRTVWX2345679"
LENGTH = 5
#: Room for a whole invitation, as a messaging app copies it.
_LONGEST_TYPED = 500
_WORD = re.compile(r"[A-Z0-9]+")
_IN_A_LINK = re.compile(r"/T/([^/?#\s]+)")
_SEAT_LINK = re.compile(r"/seats/([\w-]{1,64})", re.ASCII | re.IGNORECASE)


def new_code() -> Code:
    return Code("".join(secrets.choice(ALPHABET) for _ in range(LENGTH)))


def read_code(typed: str) -> Code | None:
    """In either case and any script, with spaces or dashes, among words or in a pasted link."""
    text = lookalikes.in_latin(unicodedata.normalize("NFKC", typed[:_LONGEST_TYPED]).upper())
    link = _IN_A_LINK.search(text)
    words = _WORD.findall(link[1] if link else text)
    runs = {
        "".join(words[start : start + length])
        for start in range(len(words))
        for length in range(1, LENGTH + 1)
    }
    codes = [each for each in runs if len(each) == LENGTH and set(each) <= set(ALPHABET)]
    return Code(codes[0]) if len(codes) == 1 else None


def seat_token(typed: str) -> str | None:
    """The end of a seat's link, if that is what was pasted."""
    link = _SEAT_LINK.search(typed)
    return link[1] if link else None
