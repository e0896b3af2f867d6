"""Now and then a bot reacts, to what the whole room has seen."""

from random import Random

from webapp.tables.notes import Noted, note_on
from webapp.tables.seats.players import Bot
from webapp.tables.table import Match, Table

#: Of the moments that a bot could react to.
_HOW_OFTEN = 0.35


def after_a_move(table: Table, before: Match) -> Table:
    """Not apart, where a reaction is kept until it is seen, and never for a person's seat."""
    if not (match := table.playing) or table.preferences.apart:
        return table
    bots = {each.id: each for each in table.players if isinstance(each, Bot)}
    if not bots:
        return table
    game = match.position.game
    news = game.log(match.position.state)[before.events :]
    for seat, reaction in game.reactions(match.public_view, news):
        # Seeded by what is public, so it neither draws on the deals' source nor tells of a card.
        whim = f"{match.number} {match.events} {seat}"
        if (bot := bots.get(match.lineup[seat])) and Random(whim).random() < _HOW_OFTEN:
            return table.signalled(note_on(bot, Noted.REACTED, reaction))
    return table
