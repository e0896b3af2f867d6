"""What the server does for a tap that is sent again, or kept through a reload."""

from tests.games.deals import power
from tests.support.phone import soup

BROWSING = ["0 politician", "1 allow"]


def latest_tap(phone):
    return phone.page().select_one("#screen").get("data-tap")


def test_a_repeat_is_made_once_and_only_a_tap_that_took_effect_is_shown_so(room):
    ana, ben = room.seat(power(moves=["0 ceo 1", "1 call", "* draw ceo", "1 flip lawyer"]))
    last_card = {"move": "1 flip politician", "prompt": ben.prompt}
    ben.does("/moves", tap=7, **last_card)
    over = room.table(ben)
    ben.does("/moves", tap=7, **last_card)
    assert ben.post("/moves", tap=8, **last_card).status_code == 409
    assert room.table(ben) == over
    assert (latest_tap(ana), latest_tap(ben)) == (None, "7")


def sealed(hand, move):
    pad = bytes.fromhex(soup(hand).select_one(".uncovered")["data-pad"])
    pairs = zip(pad, move.ljust(len(pad)).encode(), strict=True)
    return bytes(one ^ other for one, other in pairs).hex()


def test_a_sealed_move_is_made_and_its_pad_is_only_in_that_hand(room):
    [phone] = room.seat(power(moves=BROWSING), [0, 1])
    hers, his = (sealed(phone.look(seat), "0 swap ceo lawyer") for seat in (0, 1))
    assert "data-pad" not in phone.get().text
    assert phone.post("/moves", prompt=phone.prompt, seat=0, sealed=his).status_code == 422
    phone.does("/moves", prompt=phone.prompt, seat=0, sealed=hers)
    assert room.table(phone).match.position.moves[-1] == "0 swap ceo lawyer"
    assert sealed(phone.look(0), "0 swap ceo lawyer") != hers


def test_an_altered_one_is_refused_without_being_quoted(room):
    [phone] = room.seat(power(moves=BROWSING), [0, 1])
    for altered in (sealed(phone.look(0), "0 swap ceo kawyer"), "00" * 64, "00", "no"):
        refusal = phone.post("/moves", prompt=phone.prompt, seat=0, sealed=altered)
        assert refusal.status_code == 422
        assert "did not arrive whole" in refusal.text
