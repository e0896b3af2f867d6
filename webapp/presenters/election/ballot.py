"""Election's board: the scores, the ten rows, and the card to be laid."""

from typing import Any

from webapp.games.election.cards import Rank
from webapp.games.election.stakes import of_next_card
from webapp.games.election.view import View
from webapp.games.protocol import Hint, Seat
from webapp.presenters import parts
from webapp.presenters.election.count import Interlude, interlude
from webapp.presenters.election.joker import Joker, joker
from webapp.presenters.election.last_card import LastCard, last_card, with_card_down
from webapp.presenters.election.news import News, news
from webapp.presenters.election.rows import Row, shown_rows, taps_for
from webapp.presenters.election.scores import IN_A_SENTENCE, ON_A_SCORE, Party, in_play, told_apart
from webapp.presenters.election.tiles import tile
from webapp.presenters.election.tricks import Offer, offer
from webapp.presenters.parts import Forms, Model, Name, TakeBack, Waiting
from webapp.tables.views.board import Board


class Drawn(Model, frozen=True):
    seat: Seat
    rank: Rank


class Ballot(Model, frozen=True):
    forms: Forms
    names: tuple[str, ...]
    round: int
    rounds: int
    turn: Seat | None
    two_sided: bool
    #: The table's first card is not down yet. After that, the choice is under Settings.
    offer_facing: bool
    one_go: bool
    parties: tuple[Party, ...]
    rows: tuple[Row, ...]
    news: News
    take_back: TakeBack | None
    #: A slip costs nothing here, so unless this phone says otherwise a tap on a row lays the card.
    one_tap: bool
    may_look: bool
    interlude: Interlude | None
    last_card: LastCard | None
    # The dock has one of these five, or else the button that turns the last card.
    cover: Name | None
    waiting: Waiting | None
    joker: Joker | None
    trick: Offer | None
    drawn: Drawn | None
    hint_for: Seat | None
    #: Who else on this phone may check their cards.
    may_check: tuple[Seat, ...]


def present(board: Board, forms: Forms, hint: Hint[Any] | None) -> Ballot:
    view: View = board.view
    latest, playing = view.latest, not board.interlude
    seat = board.acting[0] if board.acting and playing else None
    cover = parts.cover(board) if playing else None
    tiles = map(tile, view.contests if playing else ())
    taps = {} if seat is None else taps_for(view, forms, seat)
    stakes = of_next_card(view) if playing else None
    untouched = view.round == 1 and not any(any(row.laid) for row in view.contests)
    return Ballot(
        forms=forms,
        names=told_apart(board.names, ON_A_SCORE),
        round=view.round,
        rounds=view.options.rounds,
        turn=view.turn,
        two_sided=two_sided(board),
        offer_facing=board.first_at_table and untouched and two_sided(board),
        one_go=view.options.one_go,
        parties=in_play(view, board.away, board.levels),
        rows=with_card_down(shown_rows(tiles, latest, taps, hint and hint.move), stakes),
        news=news(view, latest, told_apart(board.names, IN_A_SENTENCE), seat is not None),
        take_back=parts.take_back(board),
        one_tap=board.takes_back_freely and not view.options.face_down,
        may_look=bool(board.covered),
        interlude=None if playing else interlude(board),
        last_card=last_card(stakes, board.names),
        cover=cover,
        waiting=parts.waiting(board) if playing and seat is None and not cover else None,
        joker=joker(view, forms, seat) if seat is not None and view.joker else None,
        trick=offer(view, forms, seat, view.trick) if seat is not None and view.trick else None,
        drawn=Drawn(seat, view.drawn) if seat is not None and view.drawn and not stakes else None,
        hint_for=parts.hint_for(board),
        may_check=tuple([each for each in board.covered if playing and each != board.cover]),
    )


def two_sided(board: Board) -> bool:
    """The phone can lie flat between the game's two players."""
    return len(board.held) == len(board.names) == 2 and not board.view.options.face_down


def preferences(board: Board) -> tuple[str, ...]:
    offered = {"quick": bool(board.held), "facing": two_sided(board)}
    return tuple(name for name, applies in offered.items() if applies)
