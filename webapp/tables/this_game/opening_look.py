"""Who has yet to see their own cards, on a phone that lies on the table."""

from webapp.games.position import Position
from webapp.games.protocol import Seat
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.seats import rights
from webapp.tables.table import Match, Table


def opening(match: Match) -> frozenset[PlayerId]:
    """Everyone, unless the game has no hands to look at or is past its deal."""
    position = match.position
    fresh = position.game.hand_changes and all(move.startswith("*") for move in position.moves)
    return frozenset(match.lineup if fresh else ())


def yet_to_look(table: Table, match: Match, held: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Whoever starts comes last, and so has the phone then. No move changes the order."""
    if len(held) < 2 or not table.this_game.yet_to_look:
        return ()
    position = match.position
    still_in, first = position.game.still_in(position.state), position.options["first"]
    assert isinstance(first, int)
    seats = [
        seat
        for seat in held
        if match.lineup[seat] in table.this_game.yet_to_look and seat in still_in
    ]
    return tuple(sorted(seats, key=lambda seat: (seat - first - 1) % position.seats))


def awaited(table: Table) -> tuple[Seat, ...]:
    """Whose look holds up the bots and the countdown. A phone that is away holds up nothing."""
    if not (table.this_game.yet_to_look and (match := table.playing)):
        return ()
    holders = [player.holder for player in table.players]
    shared = (phone for phone in table.present if holders.count(phone) > 1)
    queues = (yet_to_look(table, match, table.seats_held(phone)) for phone in shared)
    return tuple(sorted(seat for queue in queues for seat in queue))


def skip(table: Table, phone: Phone) -> Table:
    rights.require_seated(table, phone)
    return (
        table.with_this_game(yet_to_look=table.this_game.yet_to_look - table.ids_on(phone))
        if table.playing
        else table
    )


def looked(table: Table, player: PlayerId) -> Table:
    game = table.this_game
    return table.with_this_game(
        yet_to_look=game.yet_to_look - {player}, new_cards=game.new_cards - {player}
    )


def after_draws(table: Table, match: Match, position: Position) -> Table:
    changes = position.game.hand_changes
    if not changes or not position.moves[-1].startswith("*"):
        return table
    counts = zip(match.lineup, changes(match.position.state), changes(position.state), strict=True)
    return table.with_this_game(
        new_cards=table.this_game.new_cards | {who for who, was, now in counts if was != now}
    )
