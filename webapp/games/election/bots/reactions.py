"""How a party might take what has just happened in Election."""

from collections.abc import Iterator, Sequence

from webapp.games.election.state import Event, Happened
from webapp.games.election.view import View
from webapp.games.protocol import Reaction, Seat

#: In votes. Nobody cares about a smaller bloc.
_WORTH_A_WORD = 9


def reactions(public: View, news: Sequence[Event]) -> Iterator[tuple[Seat, Reaction]]:
    if any(event.kind is Happened.ROUND_SCORED for event in news):
        return  # The count tells its own story.
    for event in news:
        rivals = [seat for seat in public.seats if seat != event.seat]
        if event.kind in (Happened.SWAPPED, Happened.USED_TRICK):
            yield from ((seat, Reaction.SHOCK) for seat in rivals)
        elif event.kind is Happened.LAID and event.money:
            row = public.contests[event.slots[0]]
            if row.worth < _WORTH_A_WORD or row.leader is None or row.leader != event.seat:
                continue
            for seat in rivals:
                if (beaten := row.money[seat]) and abs(event.money - beaten) == 1:
                    yield from ((row.leader, Reaction.LAUGH), (seat, Reaction.BRAVO))
                elif beaten:
                    yield seat, Reaction.OUCH
