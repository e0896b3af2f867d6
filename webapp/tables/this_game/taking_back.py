"""Taking the last move back, if every rival agrees. The game says which moves can be."""

from dataclasses import replace

from webapp.games.notation import split_move
from webapp.games.phrases import say
from webapp.tables import play
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.notes import Note, Noted, has_room
from webapp.tables.refusals import NotAllowed, Refusal
from webapp.tables.seats.players import Player
from webapp.tables.table import Match, Table
from webapp.tables.this_game.state import WishToTakeBack


def undo(table: Table, phone: Phone, prompt: str) -> Table:
    """Ask to take this phone's move back, or agree to another's asking."""
    if table.match and not table.seats_held(phone):
        raise NotAllowed(say("You are not playing in this game."))
    match = play.open_question(table, prompt)
    if not (wish := possible(table)):
        raise Refusal(say("There is nothing that can be taken back now."))
    if not bots_agree(table):
        raise Refusal(say("A bot lets you take a move back only where hints are on."))
    mover = table.player(wish.by)
    if mover.holder != phone and not is_asked(table, wish):
        raise NotAllowed(say("Only %(name)s can ask to take that back.", name=mover.name))
    wish = wish.but(agreed=wish.agreed | table.ids_on(phone))
    if yet_to_agree(table, wish):
        return table.with_this_game(taking_back=wish)
    return _taken_back(table, match, wish)


def possible(table: Table) -> WishToTakeBack | None:
    """For the last move that a person made, with whoever has agreed so far."""
    match = table.game_in_play()
    position, latest = match.position, match.take_backs[-1:]
    # The move before one that was taken back has been answered, and so stands.
    if latest and latest[0].after == match.events:
        return None
    end = len(position.moves)
    for number in reversed(range(end - position.game.retractable(position.state), end)):
        seat, _ = split_move(position.moves[number])
        if seat is not None and not (mover := table.at_seat(seat)).bot:
            wish, made = WishToTakeBack(by=mover.id, move=number), table.this_game.taking_back
            if not has_room(match.notes, _note(match, mover.id)):
                return None
            return made if made and made.move == number else wish
    return None


def bots_agree(table: Table) -> bool:
    """Their reply shows a card and what they would do with it, which is as good as a hint."""
    return table.preferences.hints or not play.bot_seats(table)


def is_asked(table: Table, wish: WishToTakeBack) -> bool:
    return wish.by in wish.agreed and bool(yet_to_agree(table, wish))


def yet_to_agree(table: Table, wish: WishToTakeBack) -> list[Player]:
    """A seat that is waiting for someone has nobody to ask."""
    rivals = map(table.player, table.game_in_play().lineup)
    return [each for each in rivals if not (each.bot or each.open or each.id in wish.agreed)]


def _taken_back(table: Table, match: Match, wish: WishToTakeBack) -> Table:
    now = match.position
    position = now.opening(now.game, now.seats, now.options).play_all(now.moves[: wish.move])
    match = match.but(record=replace(match.record, position=position))
    # Not `logged`, which would leave out a repeat: the prompt counts these notes.
    note = _note(match, wish.by)
    table = table.but(match=match.but(notes=(*match.notes, note))).signalled(note)
    here = match.number, match.events
    seen = {who: min(at, here) for who, at in table.catching_up.seen.items()}
    return table.but(catching_up=table.catching_up.but(seen=seen)).with_this_game(taking_back=None)


def _note(match: Match, by: PlayerId) -> Note:
    who = match.record.players[match.lineup.index(by)]
    return Note(kind=Noted.TOOK_BACK, player=by, who=who, after=match.events)
