"""Why a joker's swap is worth making."""

from webapp.games.election.bots.habits import hidden_cards
from webapp.games.election.bots.odds import takers
from webapp.games.election.bots.situation import Situation
from webapp.games.election.bots.spots import banked, settled_outcome
from webapp.games.election.hints.reasons import CLEARLY, Reason, Why
from webapp.games.election.moves import Swap


def why(now: Situation, move: Swap) -> Why | None:
    """Told by where the bigger bloc goes."""
    view, me, rows = now.view, move.seat, now.rows
    to, source = sorted((move.low, move.high), key=lambda slot: rows[slot].vote.votes)
    more = rows[source].vote.votes - rows[to].vote.votes
    if len(view.seats) == 2 and all(rows[to].money + rows[source].money):
        gained, lost = (
            (settled_outcome(rows[slot], me) or 0) * rows[slot].markers.multiplier
            for slot in (to, source)
        )
        gain = round(more * (gained - lost))
        return (Reason.SWAP_GAINS, {"gain": gain}) if gain > 0 else None

    was, becomes = takers(rows[source], now.decks), takers(rows[to], now.decks)
    if becomes[me] >= was[me] + CLEARLY:
        return Reason.SWAP_TO_YOU, {"slot": source, "before": was[me], "after": becomes[me]}
    if hurt := [seat for seat in view.seats if seat != me and becomes[seat] <= was[seat] - CLEARLY]:
        rival = max(hurt, key=banked(view, rows).__getitem__)
        facts = {"slot": source, "rival": rival, "before": was[rival], "after": becomes[rival]}
        return Reason.SWAP_FROM_RIVAL, dict(facts)
    if view.options.face_down:
        expected, moved = hidden_cards(view, now.decks), now.after(move).rows[to]
        before = takers(rows[source], expected(source, rows[source]))[me]
        if takers(moved, expected(to, moved))[me] > before:
            return Reason.SWAP_READS_RIVALS, {"slot": source}
    return None
