"""People are told what happened, shown nothing stale, and can find their way back."""

import re
from pathlib import Path

import pytest

from tests.games.deals import election, power
from tests.support.phone import HTMX, gather, soup, words
from webapp.games.record import Record
from webapp.tables.next_game import dealing
from webapp.tables.seats import seating


def as_drawn(page, form):
    """What a browser with no script sends for a form that nobody has touched."""
    fields = page.select(f"#{form} [name], [form={form}]")
    sent = {}
    for field in fields:
        if field.name == "select":
            sent[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
        elif field.name == "input" and (field.get("type") != "radio" or field.has_attr("checked")):
            sent[field["name"]] = field["value"]
    return sent


def names(room, phone):
    return [player.name for player in room.table(phone).players]


def test_a_deleted_table_tells_its_own_phones_who_did_it(room):
    ana, ben = gather(room, "power", "Ana", "Ben")
    ana.does("/delete")
    assert "Ana deleted it" in ben.sees()
    assert "Ana" not in room.phone(ana.table).sees()


def test_someone_removed_is_told_until_they_sit_down_again(room):
    ana, ben, cy = gather(room, "power", "Ana", "Ben", "Cy")
    ana.set_up("remove 1")
    assert "Ana removed Ben" in cy.sees()
    room.wait(60, here=[ana, cy])
    assert "Ana removed you" in ben.sees()
    assert "removed" not in ben.join("Ben").sees()


def test_someone_who_leaves_is_missed(room):
    ana, ben = gather(room, "power", "Ana", "Ben")
    ben.set_up("remove 1")
    assert "Ben left the table" in ana.sees()
    assert "removed you" not in ben.sees()


def test_the_players_are_told_of_a_latecomer(room):
    ana, _ = room.seat(election())
    room.phone(ana.table).join("Cy")
    assert "Cy has sat down for a later game." in ana.sees()


@pytest.mark.parametrize(
    ("players", "label"), [(2, "End the game…"), (3, "Leave or end the game…")]
)
def test_the_menu_says_when_a_game_can_be_left(room, players, label):
    ana, *_ = gather(room, "power", *["Ana", "Ben", "Cy"][:players])
    ana.set_up("deal 1")
    assert label in words(soup(ana.get("/menu")))


def test_removing_someone_who_has_played_asks_first(room):
    ana, _ = room.seat(power())
    ana.does("/concede", number=1, seat=0)
    ana.does("/lobby")
    assert [each.name for each in ana.page().select("[aria-label^=Remove]")] == ["button", "a"]
    assert "they will have to knock" in ana.sees("/players/1/remove")
    assert "Tonight: Ben 1 Ana 0" in words(ana.page().select_one(".dock"))


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [("/end", "/play-on", "Ben chose to play on"), ("/pause", "/resume", "Ben resumed")],
)
def test_an_answer_is_heard_on_the_other_phone(room, first, second, told):
    ana, ben = room.seat(power())
    ana.does(first, number=1)
    ben.does(second)
    assert told in ana.sees()


def test_a_request_for_a_seat_says_who_asks_and_only_that_one_is_approved(room):
    ana, ben = room.seat(power())
    room.leave(ben, here=[ana])
    room.wait(30, here=[ana])
    first, second = room.phone(ana.table), room.phone(ana.table)
    first.does("/players/1/ask", name=" Ben ")
    assert "Ben, on a new phone, asks for Ben’s seat" in ana.sees()
    request = ana.page().select_one("[name=request]")["value"]
    first.does("/players/1/refuse")
    second.does("/players/1/ask")
    assert ana.post("/players/1/approve", request=request).status_code == 409


def test_where_nobody_could_approve_the_page_says_how_to_bring_a_seat_over(room):
    owner = room.phone().open_table("power", "computer")
    owner.set_up("deal 1")
    room.leave(owner)
    room.wait(30)
    other_browser = room.phone(owner.table)
    assert "Is this your game" in other_browser.sees()
    assert "Ask for" not in other_browser.sees("/people")
    assert "Move to another phone" in other_browser.sees("/people")
    assert other_browser.take_seat(owner.link_for(0)).page().select("#hand")


def test_a_stale_lobby_changes_only_what_was_touched(room):
    ana, ben = gather(room, "power", "Ana", "Ben")
    ana.set_up("add easy")
    stale = as_drawn(ana.page(), "setup")
    elsewhere = {"hints": "true", "countdown": 60, "first": 1, "name-0": "Annie", "level-2": "hard"}
    ana.set_up(**elsewhere, **{"power-keep_shown": "true"})
    before = room.table(ana)
    ana.set_up(**stale | {"power-block_limit": "1"})
    after = room.table(ben)
    assert after.preferences.options["power"] == {"keep_shown": True, "block_limit": 1}
    assert (
        after.preferring(options=before.preferences.options).but(revision=before.revision) == before
    )


def test_a_stale_sheet_of_names_makes_no_second_cy(room):
    ana, ben, cy = gather(room, "power", "Ana", "Ben", "Cy")
    stale = as_drawn(ana.page("/people"), "sheet-setup")
    cy.set_up(**{"name-2": "Cyrus"})
    ben.set_up(**{"name-1": "Cy"})
    ana.set_up(**stale | {"name-0": "Annie"})
    assert names(room, ana) == ["Annie", "Cy", "Cyrus"]


def test_the_host_can_mend_a_name_and_its_owner_is_told(room):
    ana, ben = gather(room, "power", "Ana", "Bne")
    ana.set_up(**{"name-1": "Ben"})
    assert "The host renamed Bne to Ben" in ben.sees()


def test_a_sheet_about_ending_a_game_never_turns_into_deleting_the_table(room):
    ana, ben = room.seat(power())
    follows = soup(ana.get("/leave", headers=HTMX)).select_one("[data-follows]")["hx-get"]
    ben.does("/concede", number=1, seat=1)
    assert ana.client.get(follows, headers=HTMX).status_code == 409


def test_the_menu_says_how_long_this_table_is_kept(room):
    phone = room.phone().open_table("power")
    assert "kept for 1 day " in phone.sees("/menu")
    phone.set_up("deal 1")
    assert "kept for 90 days" in phone.sees("/menu")


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({}, "After three blocks", "as often as"),
        ({"block_limit": None}, "as often as", "After three blocks"),
        ({"block_limit": 1}, "After one block", "After three blocks"),
        ({"keep_shown": True}, "goes back to your hand", "secret replacement"),
        ({"bluff_blocks": True}, "A block is a claim", "cannot be bluffed"),
    ],
)
def test_the_rules_at_a_table_are_the_ones_it_plays(room, options, said, unsaid):
    ana, _ = room.seat(power(**options))
    [link] = [each for each in ana.page("/menu").select("a") if words(each) == "Rules"]
    rules = words(soup(ana.client.get(link["href"])))
    assert said in rules
    assert unsaid not in rules


def test_no_number_of_tables_pushes_a_past_game_off_the_home_page(room):
    ana, _ = room.seat(election())
    ana.does("/concede", number=1, seat=0)
    assert "between games" in words(soup(ana.client.get("/")))
    phone = room.table(ana).host
    for _ in range(45):
        room.store.open("power", lambda table: seating.seat_person(table, "Ana", phone))
    assert "Ben beat Ana" in words(soup(ana.client.get("/")))


def test_a_seat_link_in_the_code_box_leads_to_the_seat(room):
    ana, _ = room.seat(power())
    link = ana.link_for(0)
    found = room.phone().client.get("/join", query_string={"code": f" https://a.test{link} "})
    assert found.location == link


def test_a_wrong_code_stays_in_the_box(room):
    page = soup(room.phone().client.get("/join", query_string={"code": '"kxq 7'}))
    assert page.select_one("#code")["value"] == '"kxq 7'


def test_only_a_page_or_a_form_issues_the_cookie(room):
    ana, _ = room.seat(power())

    def issued(method, path, **options):
        with room.phone().client.open(ana.table + path, method=method, **options) as response:
            return "phone=" in " ".join(response.headers.getlist("Set-Cookie"))

    assert issued("GET", "")
    assert issued("POST", "/join")
    assert not issued("POST", "/here")
    for path in ("/events", "/qr.svg", "X/events", "X/qr.svg"):
        assert not issued("GET", path), path
    for path in ("", "?since=0", "/menu"):
        assert not issued("GET", path, headers=HTMX), path


def test_with_cookies_blocked_nothing_is_taken_or_used_up_and_the_page_says_why(room):
    ana, ben = room.seat(power())
    link = ana.link_for(0)
    room.leave(ben, here=[ana])
    room.wait(30, here=[ana])
    before, blocked = room.table(ana), room.app.test_client(use_cookies=False)
    forms = [
        form
        for path in ("/", "/learn/power?at=10", link, f"{ana.table}/people")
        for form in soup(blocked.get(path)).select("form[method=post]:has(button)")
        if form["action"] != "/language"
    ]
    assert len(forms) == 7
    for form in forms:
        fields = {each["name"]: each["value"] for each in form.select("[name][value]")}
        assert "blocking cookies" in blocked.post(form["action"], data=fields).text
    assert room.table(ana) == before


def test_what_a_table_stores_and_sends_is_bounded_and_looks_are_still_logged(room):
    (phone,) = room.seat(power(), [0, 1])
    family = "👨‍👩‍👧‍👦" * 22
    for number in range(100):
        phone.set_up(**{f"name-{seat}": f"{seat}{number % 10}{family}" for seat in (0, 1)})
    phone.look(1)
    notes = room.table(phone).match.notes
    assert notes[-1].kind == "looked"
    assert len(phone.get("/log").data) < 30_000
    for number in range(200):
        phone.post("/look", seat=number % 2, prompt=room.table(phone).match.prompt)
    assert sum(note.size for note in room.table(phone).match.notes) < 66_000


def test_a_table_keeps_only_so_many_games(room, monkeypatch):
    monkeypatch.setattr(dealing, "MOST_GAMES", 1)
    (phone,) = room.seat(power(), [0, 1])
    phone.does("/end", number=1)
    assert "Open a new one" in phone.post("/rematch", number=2).text


def test_a_shared_first_place_is_never_called_a_draw(room):
    text = (
        Path(__file__).parents[1] / "playthroughs/election-three-parties-shared-win.json"
    ).read_text()
    phone, *_ = room.seat(Record.from_json(text).position)
    for page in (phone.sees("/games/1"), words(soup(phone.client.get("/")))):
        assert "shared first place" in page
        assert not re.search(r"\ba draw\b", page)
