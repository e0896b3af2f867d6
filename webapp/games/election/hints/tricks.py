"""Why a dirty trick is worth using on a row."""

from webapp.games.election.bots.odds import takers
from webapp.games.election.bots.situation import Situation
from webapp.games.election.bots.spots import unseen_against
from webapp.games.election.bots.tricks import next_vote
from webapp.games.election.cards import Trick
from webapp.games.election.hints.reasons import CLEARLY, Reason, Why
from webapp.games.election.moves import UseTrick
from webapp.games.election.view import Change, SeenContest, View


def why(now: Situation, move: UseTrick) -> Why | None:
    # Of a pivot's two rows, the bigger is the better reason.
    changes = sorted(now.view.preview(move), key=lambda change: -change.before.worth)
    return next(filter(None, (_why(now, move.trick, change) for change in changes)), None)


def _why(now: Situation, trick: Trick, change: Change) -> Why | None:
    slot, before, after = change
    view, me = now.view, now.turn
    if after is None:
        return _why_census(now, before)
    if trick is Trick.RALLY:
        if before.leader == me:
            return Reason.RALLY_AHEAD, {"worth": after.worth}
        return (Reason.RALLY_OPEN, {"worth": after.worth}) if not before.laid[me] else None
    if before.leader != me == after.leader:
        return Reason.TAKES_LEAD, {"slot": slot}
    if before.leader not in (me, None, after.leader):
        return Reason.STOPS_LEADER, {"slot": slot, "rival": before.leader}
    if not before.laid[me]:
        return (Reason.CARD_TO_COME, {}) if len(now.free(me)) > 1 else None
    was, will = _beats(view, before), _beats(view, after)
    if will > was:
        unseen = unseen_against(view, after).total()
        return Reason.IMPROVES_CARD, {"slot": slot, "was": was, "now": will, "unseen": unseen}
    return None


def _why_census(now: Situation, row: SeenContest) -> Why | None:
    chances = takers(row, now.decks)
    edge, more = chances.pop(now.turn) - max(chances), next_vote(now.view) - row.vote.votes
    if edge <= -CLEARLY and more < 0:
        return Reason.CENSUS_SMALLER, {}
    return (Reason.CENSUS_BIGGER, {}) if edge >= CLEARLY and more > 0 else None


def _beats(view: View, row: SeenContest) -> int:
    return unseen_against(view, row)[1]
