"""Taking a card back."""

from functools import partial

import pytest

from tests.games.deals import election, lay_round, power
from tests.routes.test_races import interleaved
from tests.support.phone import words
from webapp.games.protocol import Level
from webapp.tables.seats.players import Bot

VOTES = "7 K A 3 9 Q 5 2 T 8"
MONEY = ("K 4 9", "Q 9 3")


def undo(phone, prompt=None, **fields):
    return phone.post("/undo", prompt=prompt or phone.prompt, **fields).status_code


def offered(phone):
    button = phone.page().select_one('[action$="/undo"] button')
    return button and words(button)


def standing(room, phone):
    return [move for move in room.table(phone).match.position.moves if not move.startswith("*")]


def test_on_a_shared_phone_it_is_one_tap_and_the_same_card_comes_again(room):
    [phone] = room.seat(election(VOTES, MONEY), [0, 1])
    start = room.table(phone).match.position
    assert not offered(phone)
    for times in (1, 2):
        phone.play("0 place 3")
        assert offered(phone) == "Take back"
        assert undo(phone) == 200
        assert room.table(phone).match.position == start
        assert "Ana, you drew a king" in phone.sees()
        assert phone.sees("/log").count("Ana took a move back.") == times


def test_only_the_last_move_can_be(room):
    [phone] = room.seat(election(VOTES, MONEY, ["0 place 0", "1 place 0"]), [0, 1])
    assert [undo(phone), undo(phone)] == [200, 422]
    assert standing(room, phone) == ["0 place 0"]
    assert not offered(phone)


def test_no_prompt_from_before_it_is_good_after_it(room):
    [phone] = room.seat(election(VOTES, MONEY), [0, 1])
    first = phone.prompt
    assert first == "1.3"  # As the pages of a release have it.
    phone.play("0 place 3")
    second = phone.prompt
    undo(phone)
    assert phone.move("0 place 3", first).status_code == 409
    phone.play("0 place 4")
    assert phone.move("1 place 0", second).status_code == undo(phone, second) == 409
    assert standing(room, phone) == ["0 place 4"]


@pytest.mark.parametrize(
    ("card", "move"),
    [("X", "1 swap 0 1"), ("X", "1 keep"), ("census", "1 census 2"), ("rally", "1 keep")],
)
def test_so_can_the_answer_to_a_joker_or_a_trick(room, card, move):
    before = election(VOTES, ("K", f"{card} 5"), ["0 place 0"], tricks=True)
    [phone] = room.seat(before.play(move), [0, 1])
    assert undo(phone) == 200
    assert room.table(phone).match.position == before


@pytest.mark.parametrize(
    "position",
    [
        election(VOTES, ("X 2", "3")),
        lay_round(election()),
        election(VOTES, MONEY, ["0 place 0"], face_down=True),
        power(moves=["0 collect"]),
    ],
    ids=["no move yet", "counted", "secret ballot", "POWER"],
)
def test_otherwise_nothing_can_be(room, position):
    [phone] = room.seat(position, [0, 1])
    assert not offered(phone)
    assert undo(phone) == 422
    assert room.table(phone).match.position == position


def test_between_phones_every_rival_has_to_agree(room):
    ana, ben, cy = room.seat(election(VOTES, (*MONEY, "2"), ["0 place 0"]))
    assert (offered(ben), undo(ben)) == (None, 403)
    assert undo(ana) == undo(ana) == 200
    assert "Waiting for Ben and Cy" in words(ana.page().select_one(".latest"))
    assert "Ana asks to take a move back." in ben.sees()
    assert [offered(each) for each in (ana, ben, cy)] == [None, "Approve", "Approve"]
    assert undo(room.phone(ana.table), ana.prompt) == 403
    assert undo(cy) == undo(cy) == 200
    assert standing(room, ana) == ["0 place 0"]
    assert undo(ben) == 200
    assert standing(room, ana) == []
    ana.play("0 place 1")
    assert "asks to take" not in ben.sees()


def test_a_request_holds_nothing_up_and_moving_declines_it(room):
    ana, ben = room.seat(election(VOTES, MONEY, ["0 place 0"]))
    prompt = ben.prompt
    undo(ana)
    assert "asks to take" in ben.client.get("/").text
    assert ben.move("1 place 0", prompt).status_code == 200
    assert "asks to take" not in ben.sees() + ben.client.get("/").text
    assert (undo(ben, prompt), undo(ana)) == (409, 403)
    assert standing(room, ana) == ["0 place 0", "1 place 0"]


def with_a_bot(room, phone, seat):
    bot = Bot(id=room.table(phone).match.lineup[seat], name="Cog", bot=Level.EASY)
    room.store.change(room.table(phone).code, lambda table: table.with_player(bot))


def test_a_bot_agrees_only_where_hints_are_on_and_its_reply_goes_too(room):
    [ana] = room.seat(election(VOTES, ("K", "X 5"), ["0 place 0"]), [0])
    with_a_bot(room, ana, 1)
    room.wait(5, [ana])
    assert len(standing(room, ana)) == 3
    assert (offered(ana), undo(ana)) == (None, 422)
    ana.set_up(hints="true")
    ana.look(0, hint="yes")
    assert undo(ana) == 200
    assert standing(room, ana) == []
    assert "Ana used a hint." in ana.sees("/log")


def test_a_bots_reply_does_not_decline_a_request(room):
    ana, cy = room.seat(election(VOTES, (*MONEY, "2"), ["0 place 0"]), [0], [2])
    with_a_bot(room, ana, 1)
    ana.set_up(hints="true"), cy.set_up(hints="true")
    undo(ana)
    room.wait(3, [ana, cy])
    assert len(standing(room, ana)) == 2
    assert undo(cy) == 200
    assert standing(room, ana) == []


@pytest.mark.both_databases
@pytest.mark.parametrize("ended", [False, True])
def test_another_process_is_left_with_no_move_that_was_taken_back(open_room, ended):
    room, other = open_room(), open_room()
    ana, ben = room.seat(election(VOTES, MONEY, ["0 place 0"]))
    undo(ana)
    assert other.table(ana).this_game.taking_back
    undo(ben)
    ana.play("0 place 5")
    if ended:
        ana.does("/concede", number=1, seat=0)
    for each in (room, other, open_room()):
        assert standing(each, ana) == ["0 place 5"]
        assert each.table(ana) == room.table(ana)


@pytest.mark.both_databases
@pytest.mark.parametrize("order", [1, -1])
def test_a_race_with_the_rivals_move_resolves_once(room, order):
    ana, ben, cy = room.seat(election(VOTES, (*MONEY, "2"), ["0 place 0"]))
    undo(ana)
    undo(ben)
    prompt = ben.prompt
    taps = [partial(undo, cy, prompt), lambda: ben.move("1 place 1", prompt).status_code]
    statuses = interleaved(taps[::order])[::order]
    assert (statuses, standing(room, ana)) in (
        ([200, 409], []),
        ([409, 200], ["0 place 0", "1 place 1"]),
    )
