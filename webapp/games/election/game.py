"""Election, as the rest of the app meets it."""

from webapp.games.election import bots, lesson, moves, options, recap, rules
from webapp.games.election.bots.reactions import reactions
from webapp.games.election.cards import Rank
from webapp.games.election.state import Options, State
from webapp.games.election.view import View, view
from webapp.games.protocol import Game, HeadStart

ELECTION = Game[Options, State, moves.Move, View](
    name="election",
    seats=range(2, 5),
    winner_starts=True,
    usual_seats=2,
    head_start=HeadStart(
        option="head_start",
        margin=rules.margin,
        offer=options.head_start_for,
    ),
    apart_options={"face_down": True, "one_go": True},
    change_options=options.change_options,
    read_options=options.read_options,
    write_options=options.write_options,
    start=rules.start,
    parse=moves.parse,
    apply=rules.apply,
    legal=rules.legal,
    waiting=rules.waiting,
    chance=rules.chance,
    silence=lambda state: (),
    winners=rules.winners,
    scores=lambda state: state.totals if state.results else (),
    margin=rules.margin,
    still_in=lambda state: state.seats,
    view=view,
    # Face up, the only secret is a card that is about to be laid for all to see.
    needs_cover=lambda state: state.options.face_down,
    for_new_holder=lambda state, seat, rng: None if rules.has_secrets(state, seat) else (),
    keeps_hand=rules.keeps_hand,
    retractable=rules.retractable,
    log=lambda state: state.log,
    interludes=lambda state: len(state.results),
    summary=lambda state: {"scores": list(state.totals)},
    bots=bots.BOTS,
    hint=bots.hint,
    reactions=reactions,
    cards={rank.symbol: rank for rank in Rank},
    lesson=lesson.LESSON,
    further_lessons={"tricks": lesson.TRICKS_LESSON},
    recap=recap.recap,
    reveal=recap.reveal,
)
