"""The result's screen, the parts that it fetches, and what is shared of it."""

import pytest

from tests.games.deals import election, lay_round, power, random_game
from tests.routes.test_recap import TWO_CATCHES
from tests.support.closed_tables import DAY, rest
from tests.support.phone import HTMX, gather, soup, words
from webapp.games.power.recap import recap
from webapp.tables.refusals import TooMany
from webapp.web.review import finished_games, highlights

# Ben takes the ten with a 3 against a 2, and loses the rest.
ONE_STEAL = lay_round(
    election("T 2 2 2 2 3 3 3 3 4", ("2 A A A A K K K K Q", "3 2 2 2 2 3 3 3 4 4"), rounds=1)
)
PARTS = ("/games/1/highlight", "/games/1/luck")


def told(page, selector):
    return [words(each) for each in page.select(selector)]


def line_on_luck(phone):
    while (answer := phone.get("/games/1/luck", headers=HTMX)).status_code == 202:
        assert soup(answer).select_one("[hx-get]")["hx-get"].endswith("/games/1/luck")
    return words(soup(answer))


def test_only_a_phone_with_no_winner_on_it_is_shown_a_loss(room):
    ana, ben = room.seat(power(moves=TWO_CATCHES))
    [both] = room.seat(power(moves=TWO_CATCHES), [0, 1])
    looks = [
        each.page().select_one(".finale")["class"]
        for each in (ana, ben, both, room.phone(ana.table))
    ]
    assert [look[-1] for look in looks] == ["won", "beaten", "won", "won"]


@pytest.mark.parametrize("path", ["", "/tv", "/games/1/highlight"])
def test_power_shows_the_winners_hand_and_only_the_lies_that_stood(room, path):
    _, ben = room.seat(power(moves=TWO_CATCHES))
    page = ben.page(path)
    assert told(page, ".winning-hand li") == ["Banker", "CEO"]
    assert told(page, ".uncalled li") == ["Ana Politician"]


@pytest.mark.parametrize(("query", "places"), [("", 6), ("?tv", 10)])
def test_lies_that_have_no_place_are_counted(room, query, places):
    history = list(random_game("power", 10, {}, seed=11))
    claims = recap(each.state for each in history).claims
    [phone] = room.seat(history[-1], range(10))
    *lies, more = phone.page(f"/games/1/highlight{query}").select(".uncalled li")
    shown = sum(int(words(lie.i)[1:]) if lie.i else 1 for lie in lies)
    assert len(lies) + 1 == places
    assert words(more) == f"and {sum(each.stood and not each.true for each in claims) - shown} more"


def test_election_shows_its_biggest_steal_and_the_coachs_own_line(room):
    ana, _ = room.seat(ONE_STEAL)
    page = ana.page()
    assert told(page, ".exhibit h3") == ["The biggest steal"]
    assert "Red a 2. Blue a 3. Blue wins." in page.select_one(".exhibit .contest")["aria-label"]
    assert line_on_luck(ana) == words(ana.page("/games/1/coach").select_one(".verdict p"))


def test_a_screen_that_arrives_fetches_the_highlight_and_links_to_the_rest(room):
    ana, _ = room.seat(power(moves=TWO_CATCHES))
    screen = soup(ana.get(headers=HTMX))
    assert not screen.select(".exhibit")
    assert screen.select_one(".highlight")["hx-get"] == f"{ana.table}/games/1/highlight"
    links = [link["href"].removeprefix(ana.table) for link in screen.select(".result a")]
    assert links == ["/games/1/coach", "/rivalry", "/games/1/recap"]


@pytest.mark.parametrize("path", PARTS)
def test_neither_part_is_given_until_the_game_is_over(room, path):
    ana, _ = room.seat(power(moves=TWO_CATCHES[:3]))
    assert ana.get(path).status_code == 403
    assert ana.get(path.replace("/1", "/2")).status_code == 404


def test_nobody_is_praised_for_what_a_bot_did_in_their_seat(room):
    ana, ben = room.seat(power(moves=TWO_CATCHES[:-1]))
    ben.does("/players/1/bot")
    room.wait(30, here=[ana])
    ana.post("/moves", move=TWO_CATCHES[-1], prompt=room.table(ana).match.prompt)
    assert room.table(ana).match.position.finished
    assert ana.get("/games/1/luck", headers=HTMX).status_code == 204
    assert "A bot played for Ben" in ana.sees("/games/1/coach")


def test_a_bot_that_was_sent_away_before_anything_happened_is_not_mentioned(room):
    ana, ben = room.seat(power(moves=TWO_CATCHES[:-1]))
    ben.does("/players/1/bot")
    ben.does("/players/1/take-back")
    (ana, ben)[int(TWO_CATCHES[-1][0])].play(TWO_CATCHES[-1])
    assert "decisions" in line_on_luck(ana)
    assert "A bot played" not in ana.sees("/games/1/coach")


@pytest.mark.parametrize("path", PARTS)
def test_a_screen_whose_table_has_closed_is_not_led_away_by_either_part(room, path):
    phones = room.seat(power(moves=TWO_CATCHES))
    rest(room, *phones, seconds=DAY)
    answer = room.phone(phones[0].table).get(path, headers=HTMX)
    assert (answer.status_code, answer.text, answer.headers.get("HX-Redirect")) == (403, "", None)


def test_a_result_does_without_long_work_that_is_refused(room, monkeypatch):
    def refuse(*_):
        raise TooMany("Busy.")

    monkeypatch.setattr(highlights, "run_in_turn", refuse)
    monkeypatch.setattr(finished_games, "study", refuse)
    ana, _ = room.seat(power(moves=TWO_CATCHES))
    assert "Ana wins!" in ana.sees()
    assert [ana.get(path, headers=HTMX).status_code for path in PARTS] == [204, 204]


def test_the_recovery_link_waits_for_a_tables_third_game(room):
    [phone] = room.seat(power(moves=TWO_CATCHES), [0, 1])
    offered = ["Keep a recovery link" in phone.sees()]
    for number in (2, 3):
        phone.does("/rematch", number=number)
        phone.does("/concede", number=number, seat=0)
        offered.append("Keep a recovery link" in phone.sees())
    assert offered == [False, False, True]


def test_what_is_shared_does_not_hold_the_code(room):
    ana, _ = room.seat(ONE_STEAL)
    page = ana.page()
    assert told(page, ".sharing details p") == ["Election · Ana wins! 24 votes to 10"]
    assert room.table(ana).code not in str(page.select(".sharing, [data-picture]"))


def preview(phone):
    page = soup(phone.get())
    title, image = (
        page.select_one(f'[property="og:{of}"]')["content"] for of in ("title", "image")
    )
    assert phone.client.get(image).mimetype == "image/png"
    return title, image.partition("/art/")[2]


@pytest.mark.parametrize(("game", "title"), [("election", "Election"), ("power", "POWER")])
def test_an_invitations_preview_has_the_games_cover_unless_it_is_locked(room, game, title):
    ana, _ = gather(room, game, "Ana", "Ben")
    assert preview(room.phone(ana.table)) == (f"{title} · Party Line", f"{game}/preview.png")
    ana.does("/lock")
    assert preview(room.phone(ana.table)) == preview(ana) == ("Party Line", "preview.png")


def test_a_closed_tables_preview_does_not_even_name_its_game(room):
    ana, _ = room.seat(ONE_STEAL)
    room.time.now += 2 * 3600
    assert preview(room.phone(ana.table)) == ("Party Line", "preview.png")
    assert "election" not in room.phone(ana.table).get().text.lower()
