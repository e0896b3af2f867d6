"""A last card that decides the game. It lies face down, for its own player too, until turned."""

from msgspec.structs import replace

from webapp.games.election.stakes import Stakes
from webapp.games.election.state import put
from webapp.games.protocol import Seat
from webapp.presenters.election.rows import Row
from webapp.presenters.election.scores import IN_A_SENTENCE, told_apart
from webapp.presenters.election.tiles import Tile
from webapp.presenters.parts import Model


class LastCard(Model, frozen=True):
    stakes: Stakes
    names: tuple[str, ...]


def last_card(stakes: Stakes | None, names: tuple[str, ...]) -> LastCard | None:
    return LastCard(stakes, told_apart(names, IN_A_SENTENCE)) if stakes else None


def face_down(tile: Tile, seat: Seat) -> Tile:
    note = replace(tile.notes[seat], laid=True, rank=None)
    return replace(tile, notes=put(tile.notes, seat, note))


def with_card_down(rows: tuple[Row, ...], stakes: Stakes | None) -> tuple[Row, ...]:
    if not (stakes and rows):
        return rows
    row = rows[stakes.slot]
    row = replace(row, tile=face_down(row.tile, stakes.seat), at_stake=True)
    return put(rows, stakes.slot, row)
