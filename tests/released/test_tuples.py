"""Named tuples that have grown still unpack as they did when they were released."""

import pickle

import pytest

from webapp.games.election.bots.spots import Spot
from webapp.games.election.view import SeenContest
from webapp.tables.screen import Asking, NextGame, Person

RELEASED_FIELDS = {SeenContest: 4, Spot: 5, Person: 9, Asking: 6, NextGame: 10}


@pytest.mark.parametrize(("kind", "released"), RELEASED_FIELDS.items())
def test_only_the_released_fields_unpack(kind, released):
    [*unpacked] = kind(*range(len(kind._fields)))
    assert unpacked == list(range(released))


@pytest.mark.parametrize("kind", RELEASED_FIELDS)
def test_the_later_fields_are_copied_and_compared(kind):
    first, *_, last = kind._fields
    whole = kind(*range(len(kind._fields)))
    assert getattr(whole._replace(**{first: "new"}), last) == len(kind._fields) - 1
    assert whole._replace(**{last: "new"}) != whole
    assert pickle.loads(pickle.dumps(whole)) == whole
