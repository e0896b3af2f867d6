"""POWER on a tablet and on a laptop."""

import pytest

from e2e import audit, legibility
from e2e.tour import LONG_NAMES, TEN_HANDS
from tests.games.deals import power

SIZES = [(820, 1180), (1180, 820), (1366, 768), (1366, 650)]
LAID_OUT = "() => getComputedStyle(document.querySelector('.players li')).containerType === 'size'"
FILLED = """() => [...document.querySelectorAll(".players li, .stage, .dock")]
    .reduce((area, each) => area + each.offsetWidth * each.offsetHeight, 0)
    / (innerWidth * innerHeight)"""


@pytest.mark.extended
@pytest.mark.parametrize("seats", [2, 5, 10])
def test_the_board_fills_a_wide_screen_and_does_not_scroll(sit, seats):
    position = power(TEN_HANDS[:seats], ["0 politician", "1 call", "0 flip ceo"])
    others = [seat for seat in range(seats) if seat != 1]
    ben, _ = sit(position, [1], others, players=LONG_NAMES[:seats])
    assert not ben.has("link[href*=wide-]")
    for width, height in SIZES:
        ben.page.set_viewport_size({"width": width, "height": height})
        ben.page.wait_for_function(LAID_OUT)
        assert not audit.scrolls(ben.page)
        assert legibility.faults(ben.page) == []
        assert ben.page.evaluate(FILLED) > 0.75
