"""The one gate that every move goes through, from people, bots and the countdown alike."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from webapp.games.notation import split_move
from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.protocol import RuleError, Seat
from webapp.games.record import MOST_MOVES
from webapp.games.secrecy import SecretlyIllegal
from webapp.tables import apart, lap
from webapp.tables.evening import CHANCE, with_record
from webapp.tables.notes import Note, Noted
from webapp.tables.refusals import NotAllowed, Refusal, Stale, Telling
from webapp.tables.table import Match, Phone, Player, Table

# A game that reaches this length stops, so that its record can still be read back.
_LONGEST_GAME = MOST_MOVES - 10
_MOVED_ON = say("The game had moved on, so that tap changed nothing.")


def by_phone(
    table: Table, phone: Phone, prompt: str, moves: Sequence[str], rng: Random = CHANCE
) -> Table:
    """Several moves at once are one phone's answers to one question: "nobody here calls"."""
    held = table.seats_held(phone)
    if table.match and not held:
        raise NotAllowed(say("You are not playing in this game."))
    if not moves:
        raise Refusal(say("Choose a move first."))
    # Otherwise a move could be tried for free: its refusal, or the next one's, would undo it.
    if len(moves) > 1 and not set(moves) <= set(_open_question(table, prompt).position.silence):
        raise Refusal(say("Those moves cannot be made together."))
    # Acting without the opening look is skipping it. Being asked in the middle of it is not.
    if table.lap and (match := table.playing) and _decided_openly(match):
        table = lap.skip(table, phone)
    for move in moves:
        table = _play(table, held, prompt, move, rng)
    return apart.catch_up(table, phone) if table.apart else table


def _decided_openly(match: Match) -> bool:
    return match.position.game.decided_openly(match.position.state)


def by_bots(table: Table, prompt: str, moves: Sequence[str], rng: Random = CHANCE) -> Table:
    for move in moves:
        table = _play(table, bot_seats(table), prompt, move, rng)
    return table


def hold_for_skip(table: Table, phone: Phone) -> Table:
    """Pause, so that the bots do not move on while the rest of their game is worked out."""
    _require_only_bots(table, phone)
    return table.but(paused_by=table.name_of(phone), skipping=True)


def skip_to(table: Table, phone: Phone, start: Position, end: Position) -> Table:
    _require_only_bots(table, phone)
    if table.game_in_play().position.moves != start.moves:
        raise Stale(_MOVED_ON)
    kind = Noted.SKIPPED if end.finished else Noted.SKIP_GAVE_UP
    table = release_from_skip(table).announced(Note(kind=kind, who=table.name_of(phone)))
    return _advance(table.but(paused_by=None), table.game_in_play(), end)


def release_from_skip(table: Table) -> Table:
    return table.but(paused_by=None, skipping=False) if table.skipping else table


def only_bots_left(table: Table, phone: Phone) -> bool:
    return not people_left(table, phone)


def people_left(table: Table, phone: Phone) -> list[Player]:
    """Who is still in. So is anyone else who is here, and could take a seat back from its bot."""
    position = table.game_in_play().position
    return [
        player
        for player in map(table.at_seat, position.game.still_in(position.state))
        if not player.bot or not (player.phone in (None, phone) or table.is_away(player))
    ]


def _require_only_bots(table: Table, phone: Phone) -> None:
    table.require_voter(phone)
    if people := people_left(table, phone):
        raise Refusal(
            say("%(name)s is still in this game, so it cannot be skipped.", name=people[0].name)
        )


def by_silence(table: Table, prompt: str, rng: Random = CHANCE) -> Table:
    """The countdown ran out. It gives the answer of saying nothing, and never any other."""
    position = _open_question(table, prompt).position
    table = table.logged(Note(kind=Noted.TIME_RAN_OUT))
    for move in position.silence:
        table = _play(table, position.waiting, prompt, move, rng)
    return table


def bot_seats(table: Table) -> list[Seat]:
    bots = {player.id for player in table.players if player.bot}
    lineup = table.game_in_play().lineup
    return [Seat(seat) for seat, player_id in enumerate(lineup) if player_id in bots]


def _open_question(table: Table, prompt: str) -> Match:
    if table.match and table.first_to_answer and table.first_to_answer[0] == prompt:
        raise Stale(table.match.position.game.cut_short.format(name=table.first_to_answer[1]))
    match = table.game_in_play()
    if prompt != match.prompt:
        raise Stale(_MOVED_ON)
    if table.paused_by is not None:
        raise Refusal(say("The table is paused."))
    return match


def _play(table: Table, seats: Collection[Seat], prompt: str, move: str, rng: Random) -> Table:
    seat = None
    try:
        seat, _ = split_move(move)
        # Checked before the rules are, whose reasons could tell of another player's hand.
        if seat is None or seat not in seats:
            raise NotAllowed(say("That is not your seat."))
        match = _open_question(table, prompt)
        position = match.position.play(move)
    except RuleError as error:
        if isinstance(error, SecretlyIllegal) and seat is not None and _unseen(table, seat):
            raise Telling(seat, match.record.players[seat]) from None
        raise Refusal(str(error)) from None
    if match.position.open_question and position.moves[-1] not in match.position.silence:
        table = table.but(first_to_answer=(prompt, match.record.players[seat]))
    return _advance(table, match, position.settle(rng))


def _unseen(table: Table, seat: Seat) -> bool:
    """The seat is on a shared phone, and no look at its cards is on record for this decision."""
    match, phone = table.game_in_play(), table.at_seat(seat).holder
    now = len(match.position.game.log(match.position.state))
    looks = (note for note in match.notes if note.kind in (Noted.LOOKED, Noted.HINTED))
    looked = any((note.who, note.after) == (match.record.players[seat], now) for note in looks)
    return phone is not None and table.is_shared(phone) and not looked


def _advance(table: Table, match: Match, position: Position) -> Table:
    interludes = position.game.interludes
    if interludes(position.state) != interludes(match.position.state):
        table = table.but(interlude_at=len(position.moves))
    table = lap.after_draws(table, match, position)
    too_long = len(position.moves) >= _LONGEST_GAME and not position.finished
    return with_record(table, match, replace(match.record, position=position, stopped=too_long))


def look(table: Table, phone: Phone, seat: Seat, prompt: str, hint: bool = False) -> Table:
    """Put it on record that a seat's secrets are about to be shown."""
    table.require_holder(phone, seat)
    match = table.game_in_play()
    if prompt != match.prompt:
        raise Stale(_MOVED_ON)
    asked = seat in match.position.waiting
    if hint and not table.hints:
        raise NotAllowed(say("This table plays without hints."))
    if hint and not asked:
        raise Refusal(say("You have nothing to decide just now."))
    note = Note(kind=Noted.HINTED if hint else Noted.LOOKED, who=match.record.players[seat])
    player = match.lineup[seat]
    secret_decision = asked and not (match.position.open_question or _decided_openly(match))
    expected = not hint and (secret_decision or player in table.lap | table.new_cards)
    alone = sum(player.phone is not None for player in table.players) == 1
    table = lap.looked(table, player).but(unclaimed=table.unclaimed - {phone})
    return table.logged(note) if expected or alone else table.announced(note)


def asked_again(table: Table, phone: Phone, seat: Seat) -> bool:
    """Or has just drawn a card, which they may as well see while they have the phone."""
    if not (match := table.playing) or seat not in table.seats_held(phone):
        return False
    return seat in match.position.waiting or match.lineup[seat] in table.new_cards


def count_as_look(table: Table, phone: Phone, seat: Seat) -> Table:
    """For a `Telling` refusal. Unlike a real look, it says nothing of who holds the phone."""
    table.require_holder(phone, seat)
    return table.announced(Note(kind=Noted.LOOKED, who=table.game_in_play().record.players[seat]))


def may_uncover(table: Table, phone: Phone, seat: Seat, prompt: str, hint: bool) -> bool:
    """Whether a look that is on record still stands, now that it comes to be shown."""
    match = table.playing
    if not match or match.prompt != prompt or seat not in table.seats_held(phone):
        return False
    return not hint or seat in match.position.waiting


def dismiss_interlude(table: Table, phone: Phone, count: int) -> Table:
    table.require_seated(phone)
    position = table.game_in_play().position
    count = min(count, position.game.interludes(position.state))
    return table.but(
        dismissed={**table.dismissed, phone: max(count, table.dismissed.get(phone, 0))}
    )
