"""How a table tells phones and players apart. A name is never an identity."""

from typing import NewType

#: A digest of the random cookie, so that what is stored cannot be used to take a seat.
Phone = NewType("Phone", str)
#: Given out in order and never twice at one table, so a lower one was there first.
PlayerId = NewType("PlayerId", int)
