"""Why a card belongs on one row rather than another."""

from collections.abc import Iterator
from typing import NamedTuple

from webapp.games.election.bots.habits import hidden_cards
from webapp.games.election.bots.matching import dot
from webapp.games.election.bots.odds import odds
from webapp.games.election.bots.situation import Situation
from webapp.games.election.bots.spots import best_rivals
from webapp.games.election.cards import Rank
from webapp.games.election.hints.reasons import CLEARLY, Reason, Why
from webapp.games.election.moves import Slot
from webapp.games.election.view import SeenContest
from webapp.games.protocol import Seat

#: The chance that a card must have to be called worth a try.
_A_FAIR_CHANCE = 0.25
_ROUNDING = 1e-9


class _Prospect(NamedTuple):
    """The drawn card in one row, if the unseen cards fall blindly."""

    worth: int
    wins: float
    #: The one rival whose lead it would cancel by a tie.
    ties: Seat | None
    #: The chance that a later card would win the row, and that it would do better than this one.
    later: float
    bettered: float
    #: No rival is still to lay there.
    last_word: bool


def alike(one: SeenContest, other: SeenContest) -> bool:
    return one.vote.votes == other.vote.votes and one._replace(vote=other.vote) == other


def why(now: Situation, slot: Slot, other: Slot) -> Why | None:
    for reason, facts in _true_reasons(now, slot, other):
        return reason, {"other": other, **facts}
    return None


def _true_reasons(now: Situation, slot: Slot, other_slot: Slot) -> Iterator[Why]:
    """The most telling first."""
    here, other = _prospect(now, slot), _prospect(now, other_slot)
    more = here.worth - other.worth
    chances: dict[str, object] = {"here": here.wins, "there": other.wins}
    if here.ties is not None and other.ties is None:
        yield Reason.TIES, {"rival": here.ties}
    if here.wins > 1 - _ROUNDING and other.wins < _ROUNDING:
        yield Reason.WINS, {}
    likelier, as_likely = here.wins >= other.wins + CLEARLY, here.wins > other.wins - _ROUNDING
    bigger = more > 0 and here.wins >= _A_FAIR_CHANCE
    if bigger and as_likely and more * other.wins > (here.wins - other.wins) * here.worth:
        yield Reason.BIGGER_PRIZE, {"more": more}
    if likelier and (here.wins >= 0.5 or more >= 0):
        yield Reason.BETTER_ODDS, chances
    if bigger and not as_likely:
        yield Reason.BIGGER_GAMBLE, {**chances, "more": more}
    if more > 0 and here.ties is not None and as_likely:
        yield Reason.BIGGER_PRIZE, {"more": more}
    if more < 0 and other.bettered >= _A_FAIR_CHANCE:
        yield Reason.SAVES_BIGGER, {"share": other.bettered}
    if other.later >= here.later + CLEARLY:
        yield Reason.SAVES_EASIER, {"here": here.later, "there": other.later}
    if now.view.options.face_down:
        if _by_habits(now, slot) > _by_habits(now, other_slot) + _ROUNDING:
            yield Reason.READS_RIVALS, {}
    elif here.last_word != other.last_word:
        yield Reason.LAST_WORD if here.last_word else Reason.CAN_WAIT, {}
    if likelier:
        yield Reason.BETTER_ODDS, chances
    if more < 0 and other.bettered >= CLEARLY:
        yield Reason.SAVES_BIGGER, {"share": other.bettered}
    if more > 0 and here.wins > _ROUNDING and as_likely:
        yield Reason.BIGGER_PRIZE, {"more": more}


def _prospect(now: Situation, slot: Slot) -> _Prospect:
    row, me, decks, card = now.rows[slot], now.turn, now.decks, now.view.drawn
    assert card
    wins = odds(row, me, decks).wins
    mine = wins[card - Rank.TWO]
    ahead = best_rivals(row, me)
    level = len(ahead) == 1 and row.ranks[ahead[0]] == card + row.markers.boost(me)
    return _Prospect(
        worth=row.worth,
        wins=mine,
        ties=ahead[0] if level else None,
        later=dot(wins, decks[me]),
        bettered=dot([each > mine + _ROUNDING for each in wins], decks[me]),
        last_word=row.laid.count(False) == 1,
    )


def _by_habits(now: Situation, slot: Slot) -> float:
    row, card = now.rows[slot], now.view.drawn
    assert card
    return odds(row, now.turn, hidden_cards(now.view, now.decks)(slot, row)).wins[card - Rank.TWO]
