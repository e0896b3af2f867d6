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
from webapp.tables import playing_apart
from webapp.tables.identity import Phone
from webapp.tables.next_game import missed_deal
from webapp.tables.next_game.dealing import with_record
from webapp.tables.notes import Note, Noted
from webapp.tables.refusals import NotAllowed, Refusal, RevealingRefusal, Stale
from webapp.tables.seats import rights
from webapp.tables.seats.players import Player
from webapp.tables.table import Match, Table
from webapp.tables.this_game import bot_reactions, opening_look, stand_ins
from webapp.tables.this_game.state import FirstAnswer, Skip

# A game that reaches this length stops, so that its record can still be read back.
_LONGEST_GAME = MOST_MOVES - 10
_MOVED_ON = say("The game had moved on, so that tap changed nothing.")


def by_phone(table: Table, phone: Phone, prompt: str, moves: Sequence[str], rng: Random) -> Table:
    """Several moves at once are one phone's answers to one question: "nobody here calls"."""
    held = table.seats_held(phone)
    if table.match and not held:
        raise NotAllowed(say("You are not playing in this game."))
    if not moves:
        raise Refusal(say("Choose a move first."))
    # Otherwise a move could be tried for free: its refusal, or the next one's, would undo it.
    if len(moves) > 1 and not set(moves) <= set(open_question(table, prompt).position.silence):
        raise Refusal(say("Those moves cannot be made together."))
    # Acting without the opening look is skipping it. Being asked in the middle of it is not.
    if table.this_game.yet_to_look and (match := table.playing) and _decided_openly(match):
        table = opening_look.skip(table, phone)
    table = rights.welcomed(table, phone)
    if table.this_game.taking_back or table.this_game.bots_hurried:
        table = table.with_this_game(taking_back=None, bots_hurried=False)
    for move in moves:
        table = _play(table, held, prompt, move, rng)
    return caught_up(table, phone)


def caught_up(table: Table, phone: Phone) -> Table:
    """By a move, or by saying so."""
    return missed_deal.told(playing_apart.catch_up(table, phone), phone)


def _decided_openly(match: Match) -> bool:
    return match.position.game.decided_openly(match.position.state)


def by_bots(table: Table, prompt: str, moves: Sequence[str], rng: Random) -> Table:
    for move in moves:
        table = _play(table, bot_seats(table), prompt, move, rng)
    return table


def hold_for_skip(table: Table, phone: Phone) -> Table:
    """Pause, so that the bots do not move on while the rest of their game is worked out."""
    _require_only_bots(table, phone)
    return table.with_this_game(hold=Skip(by=table.speaker_for(phone)))


def skip_to(table: Table, phone: Phone, start: Position, end: Position) -> Table:
    _require_only_bots(table, phone)
    if table.game_in_play().position.moves != start.moves:
        raise Stale(_MOVED_ON)
    kind = Noted.SKIPPED if end.finished else Noted.SKIP_GAVE_UP
    table = table.with_this_game(hold=None).announced(table.note_by(phone, kind))
    return _advance(table, table.game_in_play(), end)


def release_from_skip(table: Table) -> Table:
    return table.with_this_game(hold=None) if isinstance(table.this_game.hold, Skip) else table


def only_bots_left(table: Table, phone: Phone) -> bool:
    return not people_left(table, phone)


def people_left(table: Table, phone: Phone) -> list[Player]:
    """Who is still in. So is anyone else who is here, and could take a seat back from its bot."""
    position = table.game_in_play().position
    return [
        player
        for player in map(table.at_seat, position.game.still_in(position.state))
        if player.id not in table.this_game.benched
        if not player.bot or not (player.phone in (None, phone) or table.is_absent(player))
    ]


def _require_only_bots(table: Table, phone: Phone) -> None:
    rights.require_a_say(table, phone)
    if people := people_left(table, phone):
        raise Refusal(
            say("%(name)s is still in this game, so it cannot be skipped.", name=people[0].name)
        )


def by_silence(table: Table, prompt: str, rng: Random) -> Table:
    """The countdown ran out. It gives the answer of saying nothing, and never any other."""
    position = open_question(table, prompt).position
    table = table.logged(Note(kind=Noted.TIME_RAN_OUT))
    for move in position.silence:
        table = _play(table, position.waiting, prompt, move, rng)
    return table


def bot_seats(table: Table) -> list[Seat]:
    bots = {player.id for player in table.players if player.bot}
    lineup = table.game_in_play().lineup
    return [Seat(seat) for seat, player_id in enumerate(lineup) if player_id in bots]


def open_question(table: Table, prompt: str) -> Match:
    match, first = table.game_in_play(), table.this_game.first_answer
    if first and first.prompt == prompt:
        raise Stale(match.position.game.cut_short.format(name=table.player(first.by).name))
    if prompt != match.prompt:
        raise Stale(_MOVED_ON)
    if table.this_game.hold:
        raise Refusal(say("The table is paused."))
    return match


def _play(table: Table, seats: Collection[Seat], prompt: str, move: str, rng: Random) -> Table:
    seat = None
    try:
        seat, _ = split_move(move)
        # Checked before the rules are, whose reasons could tell of another player's hand.
        if seat is None or seat not in seats:
            raise NotAllowed(say("That is not your seat."))
        table = stand_ins.before_a_move(table, seat)
        match = open_question(table, prompt)
        position = match.position.play(move)
    except RuleError as error:
        if isinstance(error, SecretlyIllegal) and seat is not None and _unseen(table, seat):
            raise RevealingRefusal(seat, match.record.players[seat]) from None
        raise Refusal(str(error)) from None
    if match.position.open_question and position.moves[-1] not in match.position.silence:
        table = table.with_this_game(first_answer=FirstAnswer(by=match.lineup[seat], prompt=prompt))
    # Whoever holds this seat later has no use for a result that it has played on from.
    player, passed = match.lineup[seat], position.game.interludes(match.position.state)
    if passed > table.this_game.dismissed.get(player, 0):
        table = table.with_this_game(dismissed=table.this_game.dismissed | {player: passed})
    return bot_reactions.after_a_move(_advance(table, match, position.settle(rng)), match)


def _unseen(table: Table, seat: Seat) -> bool:
    """The seat is on a shared phone, and no look at its cards is on record for this decision."""
    match, phone = table.game_in_play(), table.at_seat(seat).holder
    now = match.lineup[seat], match.events
    looks = (note for note in match.notes if note.kind in (Noted.LOOKED, Noted.HINTED))
    looked = any((note.player, note.after) == now for note in looks)
    return phone is not None and table.is_shared(phone) and not looked


def _advance(table: Table, match: Match, position: Position) -> Table:
    interludes = position.game.interludes
    if interludes(position.state) != interludes(match.position.state):
        table = table.with_this_game(interlude_at=len(position.moves), taking_back=None)
    table = opening_look.after_draws(table, match, position)
    too_long = len(position.moves) >= _LONGEST_GAME and not position.finished
    return with_record(table, match, replace(match.record, position=position, stopped=too_long))


def look(table: Table, phone: Phone, seat: Seat, prompt: str, hint: bool = False) -> Table:
    """Put it on record that a seat's secrets are about to be shown."""
    rights.require_holder(table, phone, seat)
    match = table.game_in_play()
    # Another phone's move must not cost anyone their opening look.
    opening = not hint and match.asked(prompt) and match.lineup[seat] in table.this_game.yet_to_look
    if prompt != match.prompt and not opening:
        raise Stale(_MOVED_ON)
    asked = seat in match.position.waiting
    if hint and not table.preferences.hints:
        raise NotAllowed(say("This table plays without hints."))
    if hint and not asked:
        raise Refusal(say("You have nothing to decide just now."))
    note = match.note_on(seat, Noted.HINTED if hint else Noted.LOOKED)
    player = match.lineup[seat]
    secret_decision = asked and not (match.position.open_question or _decided_openly(match))
    unseen = table.this_game.yet_to_look | table.this_game.new_cards
    expected = not hint and (secret_decision or player in unseen)
    alone = sum(player.phone is not None for player in table.players) == 1
    table = opening_look.looked(table, player).but(unclaimed=table.unclaimed - {phone})
    return table.logged(note) if expected or alone else table.announced(note)


def asked_again(table: Table, phone: Phone, seat: Seat) -> bool:
    """Or has just drawn a card, which they may as well see while they have the phone."""
    if not (match := table.playing) or seat not in table.seats_held(phone):
        return False
    return seat in match.position.waiting or match.lineup[seat] in table.this_game.new_cards


def count_as_look(table: Table, phone: Phone, seat: Seat) -> Table:
    """For a `RevealingRefusal`. Unlike a real look, it says nothing of who holds the phone."""
    rights.require_holder(table, phone, seat)
    return table.announced(table.game_in_play().note_on(seat, Noted.LOOKED))


def may_uncover(table: Table, phone: Phone, seat: Seat, prompt: str, hint: bool) -> bool:
    """Whether a look that is on record still stands, now that it comes to be shown."""
    match = table.playing
    if not match or match.prompt != prompt or seat not in table.seats_held(phone):
        return False
    return not hint or seat in match.position.waiting


def dismiss_interlude(table: Table, phone: Phone, count: int) -> Table:
    rights.require_seated(table, phone)
    position = table.game_in_play().position
    count = max(min(count, position.game.interludes(position.state)), dismissed(table, phone))
    mine = dict.fromkeys(table.ids_on(phone), count)
    return table.with_this_game(dismissed=table.this_game.dismissed | mine)


def dismissed(table: Table, phone: Phone) -> int:
    """How many of the game's interludes this phone has closed."""
    counts = table.this_game.dismissed
    return max((counts.get(player.id, 0) for player in table.players_on(phone)), default=0)
