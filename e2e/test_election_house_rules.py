"""Election's house rules, played by tapping."""

from random import Random

import pytest
from playwright.sync_api import expect

from e2e import audit, games
from e2e.player import Player
from tests.games.deals import election, lay_round, random_game

TRICKS = "K 4 rally scandal endorsement pivot census 9"


def with_tricks(seats, **options):
    """Everyone has laid two cards, and Ana is about to draw all five tricks."""
    moves = [f"{seat} place {slot}" for slot in range(2) for seat in range(seats)]
    money = (TRICKS, "Q 9", "5 J", "A 2")[:seats]
    return election(games.VOTES, money, moves, tricks=True, **options)


def choose(phone, *slots):
    for slot in slots:
        phone.screen.locator(".contests li").nth(slot).locator("input").click()


@pytest.mark.parametrize("scripted", [True, False], ids=["scripted", "no JavaScript"])
@pytest.mark.extended
def test_each_trick_is_previewed_and_then_used(sit, scripted):
    (phone,) = sit(with_tricks(2), [0, 1], java_script_enabled=scripted)
    for slots, preview, told in (
        ((0,), "Drivers are worth 14. You lead.", "Ana drew a scandal!"),
        ((1,), "The lowest takes Retirees. You lead.", "Ana drew an endorsement!"),
        ((2,), "Your card there will count three higher.", "Ana drew a pivot!"),
        ((0, 1), "Drivers: You trail. Retirees: You trail.", "Ana drew a census!"),
        ((3,), "A new card replaces Sailors.", "Ana called a census"),
    ):
        choose(phone, *slots)
        expect(phone.page.locator(".previews")).to_have_text(preview, use_inner_text=True)
        phone.tap("Use it")
        phone.sees(told)


@pytest.mark.extended
def test_four_parties_fit_the_screen_and_pass_the_audit(sit):
    (phone,) = sit(with_tricks(4, head_start=[0, 10, 0, 0]), range(4))
    for trick in ("rally", "scandal", "endorsement"):
        expect(phone.page.locator(f".drawn .{trick}")).to_be_visible()
        choose(phone, 1)
        assert not audit.scrolls(phone.page)
        phone.tap("Use it")
    expect(phone.page.locator(".drawn .pivot")).to_be_visible()
    choose(phone, 0, 1)
    assert not audit.scrolls(phone.page)
    assert list(audit.faults(phone.page)) == []


@pytest.mark.parametrize("seats", [3, 4])
def test_every_row_is_in_sight_on_the_smallest_phones(sit, seats):
    (phone,) = sit(with_tricks(seats), range(seats))
    for width, height in audit.SMALL_PHONES:
        phone.page.set_viewport_size({"width": width, "height": height})
        choose(phone, 9)
        assert not audit.scrolls(phone.page)


def test_the_count_and_result_for_three_pass_the_audit(sit):
    *_, over = random_game("election", 3, {"tricks": True, "rounds": 1}, seed=4)
    for position in (lay_round(with_tricks(3).play("0 rally 0")), over):
        (phone,) = sit(position, range(3))
        assert list(audit.faults(phone.page)) == []


def lay(phone, slot):
    choose(phone, slot)
    phone.tap("Lay it")


@pytest.mark.parametrize("scripted", [True, False], ids=["scripted", "no JavaScript"])
def test_in_one_go_the_hand_stays_up_until_its_last_card(sit, scripted):
    moves = [f"0 place {slot}" for slot in range(7)]
    money = ("2 2 2 2 3 3 3 K Q J", "5")
    position = election(games.VOTES, money, moves, face_down=True, one_go=True)
    (phone,) = sit(position, [0, 1], java_script_enabled=scripted)
    phone.tap("show me")
    for slot, card in ((7, "a king"), (8, "a queen"), (9, "a jack")):
        phone.sees(f"you drew {card}")
        lay(phone, slot)
    phone.sees("Pass the phone to Ben")
    expect(phone.page.locator("i.up")).to_have_count(0)


def test_a_hand_that_was_hidden_while_its_move_was_on_the_way_stays_hidden(sit):
    (phone,) = sit(election(games.VOTES, ("K Q", "5"), face_down=True, one_go=True), [0, 1])
    held = []
    phone.page.route("**/moves", lambda route: held.append(route))
    phone.tap("show me")
    with phone.page.expect_request("**/moves"):
        lay(phone, 0)
    phone.open("Hide")
    with phone.page.expect_response("**/moves") as answer:
        held[0].continue_()
    answer.value.finished()
    phone.sees("Ana laid a card face down")
    phone.tap("show me")  # Only a covered screen has this button.
    phone.sees("you drew a queen")


def test_three_at_one_phone_choose_their_house_rules_and_play(new_phone):
    page = new_phone()
    page.goto("/")
    page.get_by_role("form", name="Election").locator('[value="one_phone"]').click()
    phone = Player(page).ready()
    phone.tap("Player on this phone")
    phone.press("#options > summary")
    page.get_by_label("Everyone plays").click()
    page.get_by_role("group", name="Secret ballot Money").get_by_label("On").click()
    phone.tap("Play it in one go")
    expect(page.get_by_role("group", name="One go Only").get_by_label("On")).to_be_checked()
    page.get_by_label("Head start for").last.select_option("10")
    phone.sees("Next game’s head start: 10 for")
    assert list(audit.faults(page)) == []
    phone.tap("Deal the cards")
    expect(page.locator(".party")).to_have_count(3)
    phone.sees("10 head start")
    phone.sees("all their cards in one go")


@pytest.mark.extended
def test_four_on_two_phones_play_a_round_of_tricks_without_scrolling(sit):
    money = ("K rally 4 X 9 pivot", "X Q scandal 9 3 census", "5 J endorsement", "A 2 rally 7")
    position = election(games.VOTES, money, tricks=True, rounds=1, head_start=[0, 0, 5, 0])
    party, rng = sit(position, [0, 1, 2], [3]), Random(0)
    while not position.finished:
        assert not any(audit.scrolls(each.page) for each in party), position.moves[-1]
        move = rng.choice(position.legal)
        seat, verb, *slots = move.split()
        phone = party[seat == "3"]
        if position.view(None).trick:
            before = phone.revision
            choose(phone, *map(int, slots))
            phone.tap("Pass" if verb == "keep" else "Use it")
            phone.catch_up(before + 1)
            party.catch_up()
        else:
            party.play(move)
        position = position.play(move)
    party.sees("{} votes to {} to {} to {}".format(*sorted(position.state.totals, reverse=True)))
