import pytest

from e2e import audit, tour


@pytest.mark.parametrize("leg", tour.LEGS, ids=lambda leg: leg.__name__)
def test_every_screen_is_accessible_and_fits(leg, sit, new_phone):
    faults = []
    for name, page in leg(sit, new_phone):
        page.evaluate("document.fonts.ready")
        if page.locator(".screen.playing:visible").count() and audit.scrolls(page):
            faults.append(f"{name}: a game in play scrolls at 360x640")
        faults += [f"{name}: {fault}" for fault in audit.faults(page)]
    assert not faults, "\n".join(faults)
