import pytest

from e2e import audit, tour

EVERYDAY = (tour.election_face_up, tour.power_on_own_phones)
LEGS = [
    pytest.param(leg, marks=() if leg in EVERYDAY else pytest.mark.extended) for leg in tour.LEGS
]


@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: leg.__name__)
def test_every_screen_is_accessible_and_fits(leg, sit, new_phone):
    faults = []
    for name, page in leg(sit, new_phone):
        page.evaluate("document.fonts.ready")
        if page.locator(".screen.playing:visible").count() and audit.scrolls(page):
            faults.append(f"{name}: a game in play scrolls at 360x640")
        faults += [f"{name}: {fault}" for fault in audit.faults(page)]
    assert not faults, "\n".join(faults)
