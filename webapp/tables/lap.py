"""Who has yet to see their own cards, on a phone that lies on the table."""

from webapp.games.position import Position
from webapp.games.protocol import Seat
from webapp.tables.table import Match, Phone, PlayerId, Table


def opening(match: Match) -> frozenset[PlayerId]:
    """Everyone, unless the game has no hands to look at or is past its deal."""
    position = match.position
    fresh = position.game.hand_changes and all(move.startswith("*") for move in position.moves)
    return frozenset(match.lineup if fresh else ())


def yet_to_look(table: Table, match: Match, held: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Whoever is to move comes last, and so has the phone when play begins."""
    if len(held) < 2 or not table.lap:
        return ()
    position = match.position
    still_in, mover = position.game.still_in(position.state), position.waiting[0]
    seats = [seat for seat in held if match.lineup[seat] in table.lap and seat in still_in]
    return tuple(sorted(seats, key=lambda seat: (seat - mover - 1) % position.seats))


def skip(table: Table, phone: Phone) -> Table:
    table.require_seated(phone)
    return table.but(lap=table.lap - {player.id for player in table.players_on(phone)})


def looked(table: Table, player: PlayerId) -> Table:
    return table.but(lap=table.lap - {player}, new_cards=table.new_cards - {player})


def after_draws(table: Table, match: Match, position: Position) -> Table:
    changes = position.game.hand_changes
    if not changes or not position.moves[-1].startswith("*"):
        return table
    counts = zip(match.lineup, changes(match.position.state), changes(position.state), strict=True)
    return table.but(new_cards=table.new_cards | {who for who, was, now in counts if was != now})
