"""POWER, as the rest of the app meets it."""

from webapp.games.phrases import say
from webapp.games.power import bots, lesson, moves, openness, recap, rules
from webapp.games.power.bots.reactions import reactions
from webapp.games.power.state import Happened, Options, State
from webapp.games.power.view import View, view
from webapp.games.protocol import Game


def _summary(state: State) -> dict[str, object]:
    return {
        "dollars": [player.dollars for player in state.players],
        "hands": [list(player.hand) for player in state.players],
        "dead": [list(player.dead) for player in state.players],
    }


POWER = Game[Options, State, moves.Move, View](
    name="power",
    seats=range(2, 11),
    winner_starts=False,
    read_options=rules.read_options,
    start=rules.start,
    parse=moves.parse,
    apply=rules.apply,
    legal=rules.legal,
    waiting=rules.waiting,
    chance=rules.chance,
    silence=rules.silence,
    cut_short=say("%(name)s called first. That cost you nothing.", name="{name}"),
    winners=rules.winners,
    margin=lambda state, seat: len(state.players[seat].hand),
    knocked_out=lambda state: [it.seat for it in state.log if it.kind is Happened.WENT_OUT],
    still_in=lambda state: state.living,
    view=view,
    needs_cover=lambda state: True,
    decided_openly=openness.decided_openly,
    hand_changes=openness.hand_changes,
    for_new_holder=rules.for_new_holder,
    aimed_at=openness.aimed_at,
    open_claim=openness.open_claim,
    is_call=openness.is_call,
    log=lambda state: state.log,
    interludes=lambda state: 0,
    summary=_summary,
    bots=bots.BOTS,
    hint=bots.hint,
    reactions=reactions,
    cards={str(character): character for character in moves.Character},
    lesson=lesson.LESSON,
    recap=recap.recap,
    bluffing=recap.bluffing,
    reveal=recap.reveal,
)
