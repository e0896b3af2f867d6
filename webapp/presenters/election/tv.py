"""Election on a big screen: the ten contests in a line, as they lie on a real table."""

from msgspec.structs import replace

from webapp.games.election.cards import Trick
from webapp.games.election.stakes import of_next_card
from webapp.games.election.view import View
from webapp.presenters.election.count import Interlude, interlude
from webapp.presenters.election.last_card import LastCard, last_card, with_card_down
from webapp.presenters.election.news import News, news
from webapp.presenters.election.rows import Row, shown_rows
from webapp.presenters.election.scores import Party, in_play
from webapp.presenters.election.tiles import Note, Standing, Tile, tile
from webapp.presenters.parts import Model, Name, awaited
from webapp.presenters.short_names import for_sentences
from webapp.tables.views.board import Board

_DECIDED = (Standing.LEADS, Standing.WINS)


class Bill(Model, frozen=True):
    note: Note
    #: It holds the votes, and every rival has answered.
    best: bool
    beaten: bool
    just_laid: bool


class Column(Model, frozen=True):
    tile: Tile
    bills: tuple[Bill, ...]
    #: The party whose colour the vote card takes.
    held_by: int | None
    #: A joker or a trick has just changed its vote card, or marked it.
    changed: bool
    at_stake: bool


class Hustings(Model, frozen=True):
    names: tuple[str, ...]
    round: int
    rounds: int
    parties: tuple[Party, ...]
    columns: tuple[Column, ...]
    news: News
    #: What has been drawn for all to see, and is yet to be answered.
    drawn: Trick | str | None
    last_card: LastCard | None
    interlude: Interlude | None
    #: None once the game is over.
    awaited: tuple[Name, ...] | None


def present(board: Board) -> Hustings:
    view: View = board.view
    between = interlude(board) if board.interlude else None
    count = between.count if between else None
    stakes = of_next_card(view)
    if count:
        rows = shown_rows(count.tiles, (), {})
    else:
        rows = with_card_down(shown_rows(map(tile, view.contests), view.latest, {}), stakes)
    told = replace(board, names=for_sentences(board.names))
    return Hustings(
        names=board.names,
        round=count.round if count else view.round,
        rounds=view.options.rounds,
        parties=between.parties if between else in_play(view, board.away, board.levels),
        columns=tuple(map(_column, rows)),
        news=news(view, view.latest, told.names, acting=False),
        drawn="joker" if view.joker else view.trick,
        last_card=last_card(stakes, board.names),
        interlude=between,
        awaited=awaited(told) if board.waiting else None,
    )


def _column(row: Row) -> Column:
    contest = row.tile
    held_by = contest.leader if contest.standing in _DECIDED else None
    known = contest.standing is not Standing.OPEN
    bills = tuple(
        Bill(
            note,
            best=note.seat == held_by,
            beaten=known and bool(note.rank) and note.seat != contest.leader,
            just_laid=note.seat == row.laid_by,
        )
        for note in contest.notes
    )
    changed = row.tricked or row.swapped_from is not None
    return Column(contest, bills, held_by, changed, row.at_stake)
