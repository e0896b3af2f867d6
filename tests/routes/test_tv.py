"""The table on a big screen: the same for everyone, and nobody's presence."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from tests.games.deals import SETUPS, election, lay_round, power, random_game
from tests.games.redeal import redeal
from tests.support.phone import HTMX, gather, words
from tests.third_game import hunch
from webapp.games.record import Record
from webapp.games.registry import GAMES
from webapp.presenters.registry import PRESENTERS


def sent_to(phone):
    """Everything that a TV in this phone's browser receives: the page, a poll and the stream."""
    with phone.get("/tv/events") as stream:
        first = next(stream.iter_encoded())
    return phone.get("/tv").data, phone.get("/tv", headers=HTMX).data, first


def shown(phone, selector="#board"):
    return [words(each) for each in phone.page("/tv").select(selector)]


def with_position(room, phone, position):
    """Draws the table as it would be with other cards, at the same revision."""
    table = room.table(phone)
    match = table.match.but(record=replace(table.match.record, position=position))
    with pytest.MonkeyPatch.context() as patch:
        for reader in ("get", "at_least"):
            patch.setattr(room.store, reader, lambda *_: table.but(match=match))
        return sent_to(phone)


@pytest.mark.parametrize(("game", "seats"), sorted({setup[:2] for setup in SETUPS}))
def test_it_is_the_same_for_a_seat_and_a_stranger_whatever_is_hidden(room, game, seats):
    rng, redealt = Random(seats), 0
    for options in rng.sample([each[2] for each in SETUPS if each[:2] == (game, seats)], 4):
        history = [each for each in random_game(game, seats, options, rng.random()) if each.waiting]
        position = rng.choice(history)
        asked = room.seat(position)[position.waiting[0]]
        stranger = sent_to(room.phone(asked.table))
        assert sent_to(asked) == stranger
        other = redeal(position, None, rng)
        assert with_position(room, asked, other) == stranger
        redealt += other.state != position.state
        assert with_position(room, asked, history[position is history[0]]) != stranger
    assert redealt


def test_a_seats_stream_stays_a_strangers_through_a_whole_game(room):
    ana, ben = room.seat(power())
    with ana.get("/tv/events") as hers, room.phone(ana.table).get("/tv/events") as anyones:
        pairs = zip(hers.iter_encoded(), anyones.iter_encoded(), strict=True)
        seen = [next(pairs)]
        for move in ("0 politician", "1 allow", "0 keep", "1 ceo 0", "0 call", "1 flip lawyer"):
            (ana, ben)[int(move[0])].play(move)
            seen.append(next(pairs))
        ben.does("/concede", number=1, seat=1)
        seen.append(next(pairs))
    assert all(one == other for one, other in seen)
    assert len(set(seen)) == len(seen)
    assert b"wins!" in seen[-1][0]


def test_it_has_no_controls_and_reloads_without_a_script(room):
    ana, _ = room.seat(election())
    page = ana.page("/tv")
    assert not page.select("a, button, form, input, select, summary, [hx-get], [hx-post]")
    assert page.select_one("noscript meta")["content"] == f"3; url={ana.table}/tv"
    assert all(each["src"].startswith("/static/") for each in page.select("img"))


def test_it_neither_keeps_its_browsers_seat_present_nor_brings_it_back(room):
    ana, ben = room.seat(power())
    for _ in range(10):
        sent_to(ana)
        room.wait(10, here=[ben])
    sent_to(ana)
    assert len(room.table(ben).away_since) == 1
    assert shown(ana, ".absent bdi") == ["Ana"]


def test_a_poll_is_answered_only_with_news(room):
    ana, _ = room.seat(power())
    since = f"/tv?since={room.table(ana).revision}"
    assert ana.get(since, headers=HTMX).status_code == 204
    ana.play("0 collect")
    assert "collected $2" in ana.get(since, headers=HTMX).text


def test_it_follows_an_evening_from_the_lobby_through_both_games(room):
    ana, ben = gather(room, "power", "Ana", "<b>Ben")
    tv = room.phone(ana.table)
    assert ana.page("/invite").select_one(f'a[href="{ana.table}/tv"]')
    assert tv.page("/tv").select_one(".scan svg")
    assert shown(tv, ".guests bdi") == ["Ana", "<b>Ben"]
    ana.set_up("deal 1", first="0")
    assert "Ana’s turn" in tv.sees("/tv")
    ben.does("/pause")
    assert shown(tv, ".interval") == ["Paused by <b>Ben. Enjoy your food."]
    ana.does("/concede", number=1, seat=0)
    assert shown(tv, ".tv-result > h2, .guests li") == ["<b>Ben wins!", "<b>Ben 1", "Ana 0"]
    ben.does("/lobby")
    assert "wins!" in tv.sees("/tv")
    ana.does("/lobby")
    ana.set_up("game election")
    assert shown(tv, ".marquee h1, .arrivals h2") == ["Election", "Waiting for Ana to deal"]
    room.store.change(room.table(ana).code, lambda table: table.preferring(title="<i>Sundays"))
    ana.set_up("deal 2")
    assert shown(tv, ".marquee h1, .hustings h2") == ["Election <i>Sundays", "Round 1 of 3"]


def test_it_remembers_claims_unless_the_table_would_rather_not(room):
    moves = ["0 banker", "1 call", "1 lawyer", "1 banker", "0 allow", "0 ceo 1"]
    ana, _ = room.seat(power(moves=moves, keep_shown=True))
    chairs = ana.page("/tv").select(".chair")
    assert [[each["aria-label"] for each in chair.select(".memory")] for chair in chairs] == [
        ["shown: Banker", "claimed 1 time: CEO"],
        ["claimed 1 time: Banker", "shown: Lawyer"],
    ]
    assert shown(ana, ".threatened bdi, .headline, .countdown") == [
        "Ben",
        "Ana claims the CEO to overthrow Ben",
        "20",
    ]
    room.store.change(room.table(ana).code, lambda table: table.preferring(show_claims=False))
    assert shown(ana, ".memory") == []


def test_a_secret_ballot_is_face_down_until_its_count(room):
    *moves, last = [f"{seat} place {slot}" for slot in range(10) for seat in (0, 1, 2)]
    position = election("9", ("K", "Q", "J"), moves, face_down=True)
    phones = room.seat(position)
    assert (len(shown(phones[0], ".bill.down")), shown(phones[0], ".bill.up")) == (29, [])
    phones[2].play(last)
    first = "#picture .counting .column:first-child"
    assert shown(phones[0], f"{first} .best, {first} .beaten") == ["K", "Q", "J"]
    totals = lay_round(position).state.totals
    assert shown(phones[0], "#picture .plate b") == [str(total) for total in totals]


def test_the_last_count_is_played_only_if_there_was_one(room):
    position = election("9", ("K", "Q"), rounds=1)
    ana, _ = room.seat(lay_round(position))
    assert ana.get("/tv").text.count("data-totals") == 10
    ana, _ = room.seat(position)
    stopped = Record(("Ana", "Ben"), position, stopped=True)
    room.store.change(room.table(ana).code, lambda t: t.but(match=t.match.but(record=stopped)))
    assert shown(ana, ".tv-result > h2, [data-moment]") == ["Game ended"]


def test_a_game_with_no_board_for_it_is_told_in_words(room, monkeypatch):
    monkeypatch.setitem(GAMES, "hunch", hunch.GAME)
    monkeypatch.setitem(PRESENTERS, "hunch", hunch.PRESENTER)
    room.app.jinja_env.loader.searchpath.append(str(Path(hunch.__file__).parent))
    ana, ben = gather(room, "hunch", "Ana", "Ben")
    ana.set_up("deal 1", first="1")
    assert shown(ana, ".told") == ["Each has a number. Waiting for Ben"]
    ben.play("1 higher")
    assert "wins! Ben guessed" in ana.sees("/tv")


def test_deleting_the_table_ends_the_stream(room):
    host = room.phone().open_table("power")
    with host.get("/tv/events") as response:
        host.post("/delete")
        assert list(response.iter_encoded())[-1].startswith(b"event: bye")
    assert host.get("/tv").status_code == 404


@pytest.mark.parametrize(
    ("position", "banner"),
    [
        (power(), "Ana’s turn"),
        (power(("ceo ceo", "banker banker", "lawyer lawyer"), ["0 banker"]), "for Ben and Cy"),
        (power(("ceo ceo", "banker banker", "lawyer lawyer"), ["0 banker", "1 allow"]), "for Cy"),
        (power(moves=["0 politician", "1 allow"]), "Waiting for Ana"),
        (election(), "Waiting for Ana"),
        (lay_round(election(rounds=2)), "Waiting for "),
    ],
)
def test_it_says_who_is_awaited(room, position, banner):
    (said,) = shown(room.seat(position)[0], ".awaiting")
    assert banner in said


def test_nobody_is_awaited_after_the_last_count(room):
    assert not shown(room.seat(lay_round(election(rounds=1)))[0], ".awaiting")
