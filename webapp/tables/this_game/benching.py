"""Putting a bot in for someone who is spoiling the game. It takes the host and another player."""

from webapp.games.phrases import say
from webapp.games.protocol import Level
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.notes import Noted, note_on
from webapp.tables.refusals import NotAllowed, Stale
from webapp.tables.seats import rights
from webapp.tables.seats.players import Person, StandIn
from webapp.tables.table import Table
from webapp.tables.this_game.state import Benching


def may_propose(table: Table, phone: Phone, player_id: PlayerId) -> bool:
    player = table.player(player_id)
    if not (isinstance(player, Person) and table.is_playing(player)) or player.phone == phone:
        return False
    if not (rights.is_regular(table, phone) and rights.may_manage(table, phone, player)):
        return False
    return bool(seconders(table, Benching(player=player_id, by=table.speaker_for(phone))))


def seconders(table: Table, proposal: Benching) -> set[Phone]:
    """Those who share a phone with the host, or with the player, cannot be told from them."""
    return rights.voters(table) - {table.phone_of(proposal.by), table.phone_of(proposal.player)}


def propose_or_agree(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    proposal = table.this_game.benching
    if proposal and proposal.player == player_id and phone in seconders(table, proposal):
        return _benched(table, player_id)
    if not may_propose(table, phone, player_id):
        raise NotAllowed(say("%(name)s is still here.", name=table.player(player_id).name))
    return table.with_this_game(benching=Benching(player=player_id, by=table.speaker_for(phone)))


def may_drop(table: Table, phone: Phone, proposal: Benching) -> bool:
    return phone == table.phone_of(proposal.by) or phone in seconders(table, proposal)


def drop(table: Table, phone: Phone, player_id: PlayerId) -> Table:
    rights.require_a_say(table, phone)
    if not (proposal := table.this_game.benching) or proposal.player != player_id:
        raise Stale(say("The game had moved on, so that tap changed nothing."))
    if not may_drop(table, phone, proposal):
        raise NotAllowed(say("Another player has to approve this."))
    return table.with_this_game(benching=None).signalled(table.note_by(phone, Noted.PLAYED_ON))


def _benched(table: Table, player_id: PlayerId) -> Table:
    """Whatever they were holding the game up with goes too."""
    game, person = table.this_game, table.person(player_id)
    table = table.with_player(StandIn(person=person, bot=Level.HARD)).with_this_game(
        benching=None,
        benched=game.benched | {player_id},
        hold=None if game.hold and game.hold.by == player_id else game.hold,
        ending=None if game.ending and game.ending.by == player_id else game.ending,
    )
    return table.announced(note_on(person, Noted.BOT_TOOK_OVER, Level.HARD))
