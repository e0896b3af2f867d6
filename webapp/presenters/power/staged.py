"""What POWER plays out before it shows the new board. It is made from the public view alone."""

from webapp.games.power.moves import Act, Character
from webapp.games.power.openness import is_call
from webapp.games.power.state import STARTING_DOLLARS, Claim, Event, Happened
from webapp.games.power.view import View
from webapp.games.protocol import Seat
from webapp.presenters.parts import Model, once_for_the_table
from webapp.presenters.short_names import for_sentences, short_names
from webapp.tables.views.board import Board

# A quick bot, or a lesson's coach, can start the next action before a phone has heard of a call.
_ACTIONS_BACK = 2


class Call(Model, frozen=True):
    #: Its place in the log.
    at: int
    caller: Seat
    claim: Claim
    verdict: Happened


class LastCard(Model, frozen=True):
    """The result takes the seats away, so this card has to turn over before it comes."""

    seat: Seat
    character: Character


class Scene(Model, frozen=True):
    names: tuple[str, ...]
    call: Call | None
    last_card: LastCard | None


def present(board: Board) -> Scene | None:
    """None until there has been a call, or a dollar or a card has moved."""
    return _scene(board.public_view, board.names)


@once_for_the_table
def _scene(view: View, names: tuple[str, ...]) -> Scene | None:
    call = _latest_call(view.log)
    if not call and all(p.dollars == STARTING_DOLLARS and not p.dead for p in view.players):
        return None
    return Scene(for_sentences(short_names(names)) if call else (), call, _last_card(view))


def _latest_call(log: tuple[Event, ...]) -> Call | None:
    called, actions = None, 0
    for at in reversed(range(len(log))):
        event = log[at]
        if is_call(event) and called is None:
            called = at
        elif event.kind is Happened.ACTED:
            if called is not None:
                return _call(called, log[called], event)
            if (actions := actions + 1) == _ACTIONS_BACK:
                break
    return None


def _call(at: int, called: Event, acted: Event) -> Call:
    assert acted.action and called.character and called.other is not None
    act = Act(acted.seat, acted.action, acted.other)
    return Call(at, called.seat, Claim(called.other, called.character, act, ()), called.kind)


def _last_card(view: View) -> LastCard | None:
    if len(view.living) > 1:
        return None
    seat = next(each.seat for each in reversed(view.log) if each.kind is Happened.WENT_OUT)
    return LastCard(seat, view.players[seat].dead[-1])
