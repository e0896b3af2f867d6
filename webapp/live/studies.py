"""The coach's work, which goes on in the background while its page shows how far it has got."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

import gevent

from webapp import threads
from webapp.games.coaching import Coach, Step, steps
from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.tables.refusals import TooMany

#: How many studies may be waiting or under way: for one address, and in all.
_MOST_EACH, _MOST = 2, 8
#: Seconds. Most studies take less, and so need no second request.
_PATIENCE = 0.5


class Study:
    def __init__(self, coach: Coach[Any], end: Position, run: Callable[..., Any]) -> None:
        self.moves, self.studied = len(end.moves), 0
        self._work = gevent.spawn(run, lambda: coach.study(self._counted(end)))

    def report(self) -> Any | None:
        """None if it is still not ready after a short wait."""
        self._work.join(_PATIENCE)
        return self._work.get() if self._work.ready() else None

    def _counted(self, end: Position) -> Iterator[Step]:
        for step in steps(end):
            yield step
            self.studied = step.number


class Studies:
    """They share one turn, and leave the others to shorter work."""

    def __init__(self) -> None:
        self._unfinished = Counter[str]()

    def start(self, coach: Coach[Any], end: Position, address: str) -> Study:
        if self._unfinished[address] >= _MOST_EACH or self._unfinished.total() >= _MOST:
            raise TooMany(say("The coach is busy with other games. Try again in a minute."))
        threads.require_credit()
        self._unfinished[address] += 1
        asker = threads.ASKER.get()

        def run(work: Callable[[], Any]) -> Any:
            threads.ASKER.set(asker)  # A new greenlet starts with no context.
            try:
                with threads.turn(about=self, patient=True):
                    return threads.run_behind(work)
            finally:
                self._unfinished -= Counter([address])

        return Study(coach, end, run)
