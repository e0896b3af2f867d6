"""A secret move that is waiting for a signal, as a shared phone keeps it through a reload.

The page XORs it with a pad that comes only with the uncovered hand, and goes when that is covered.
So whoever holds the phone next can send the move, and cannot read it.
"""

import hmac

from flask import current_app

from webapp.games.notation import split_move
from webapp.games.protocol import Seat
from webapp.tables.table import Table
from webapp.web.http.fields import Garbled


def pad(table: Table, seat: Seat, prompt: str) -> bytes:
    """One for each decision."""
    decision = f"pad {table.code} {table.opened_at} {seat} {prompt}"
    return hmac.digest(current_app.config["SECRET_KEY"].encode(), decision.encode(), "sha512")


def opened(table: Table, seat: Seat, prompt: str, sealed: str) -> str:
    try:
        pairs = zip(bytes.fromhex(sealed), pad(table, seat, prompt), strict=True)
        move = bytes(one ^ other for one, other in pairs).decode()
        # Otherwise the refusal of one that had been altered would quote it.
        table.game_in_play().position.game.parse(*split_move(move))
    except ValueError:
        raise Garbled from None
    return move
