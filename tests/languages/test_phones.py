"""Each phone reads its own language, whoever else is at its table."""

import re

import pytest
from markupsafe import Markup

from tests.games.deals import election, power
from tests.languages.pseudo import disguised
from tests.support.phone import HTMX, Stream, gather, soup, words
from webapp.games.phrases import say, say_count
from webapp.web.i18n import catalogues, formats
from webapp.web.i18n.languages import negotiate

ODD_NAMES = ["{0}%s %(name)s", "<b>"]


def reading(header, phone):
    phone.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = header
    return phone


def has_cyrillic(html):
    """Apart from the chooser, which names each language in itself."""
    return bool(re.search(r"[\u0400-\u04ff]", html.replace("Русский", "")))


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("pt-PT", "pt_BR"),
        *((tag, "zh_Hant") for tag in ("zh-Hant", "zh-TW,zh;q=0.9", "zh-HK", "zh-mo")),
        *((tag, "zh_Hans") for tag in ("zh", "zh-Hans-HK", "zh-SG")),
        ("ZH_cn", "zh_Hans"),
        ("nl, de;q=0.5, fr;q=0.7", "fr"),
        ("en-US,ja;q=0.9", "en"),
        ("de;q=0, nl", "en"),
        ("est", "en"),
        *((malformed, "en") for malformed in ("", "*", ";;,q=", "de;q=x", "../ru", "\xff\x00")),
    ],
)
def test_a_browser_gets_the_first_language_that_it_asks_for(use_catalogues, tmp_path, header, code):
    use_catalogues(tmp_path)
    for language in catalogues.LANGUAGES:
        language.compiled.parent.mkdir(parents=True)
        language.compiled.touch()
    assert negotiate(header).code == code


def test_a_language_without_a_catalogue_is_not_offered(room):
    client = reading("de, ar;q=0.5", room.phone()).client
    html = soup(client.get("/rules/power")).html
    assert (html["lang"], html["dir"]) == ("ar", "rtl")
    assert client.post("/language", data={"language": "de"}).status_code == 422


def test_only_what_is_worded_varies_by_language(room):
    client = room.phone().client
    page = client.get("/rules/power")
    assert {"Accept-Language", "Cookie"} <= set(page.vary)
    stylesheet = client.get(soup(page).select_one("link[rel=stylesheet]")["href"])
    assert set(stylesheet.vary) == {"Accept-Encoding"}


def chooser(room, back="/"):
    return str(room.app.jinja_env.get_template("language.html").module.chooser(back))


def test_the_chooser_names_each_language_in_itself(room):
    assert re.findall(r'lang="(\w+)"[^>]*>(\w+)<', chooser(room)) == [
        ("en", "English"),
        ("ru", "Русский"),
        ("ar", "العربية"),
    ]


def test_there_is_no_chooser_when_there_is_no_choice(open_room, use_catalogues, tmp_path):
    use_catalogues(tmp_path)
    assert chooser(open_room()).strip() == ""


def test_a_choice_is_remembered_over_what_the_browser_asks_for(room):
    [phone] = room.seat(power(), [0, 1])
    reading("ar", phone)
    chosen = phone.client.post("/language", data={"language": "ru", "back": phone.table})
    assert (chosen.status_code, chosen.location) == (303, phone.table)
    assert "Max-Age" in chosen.headers["Set-Cookie"]
    assert phone.page().html["lang"] == "ru"
    phone.client.set_cookie("language", "../../nonsense")
    assert phone.page().html["lang"] == "ar"


@pytest.mark.parametrize(
    "back", ["", "//example.com", "/\\example.com", "https://example.com", "/\t/a", "/\n", "/é"]
)
def test_choosing_never_leads_to_another_site(room, back):
    chosen = room.phone().client.post("/language", data={"language": "ru", "back": back})
    assert chosen.location == "/"


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(
    ("position", "move", "told"),
    [(power(), "0 collect", "collected"), (election(), "0 place 0", "laid")],
    ids=["power", "election"],
)
def test_two_phones_at_one_table_never_get_each_other_s_language(room, position, move, told, first):
    ana, ben = room.seat(position)
    readers = [(reading("en", ana), False), (reading("ru", ben), True)]
    readers = readers[first:] + readers[:first]
    with Stream(ana) as hers, Stream(ben) as his:
        streams = {ana: hers, ben: his}
        for phone, translated in readers:
            assert has_cyrillic(next(streams[phone])) == translated
        assert not has_cyrillic(ana.move(move).text)
        for phone, translated in readers:
            for html in (
                next(streams[phone]),
                phone.get().text,
                phone.get(headers=HTMX).text,
                phone.get("/log", headers=HTMX).text,
            ):
                assert has_cyrillic(html) == translated
                assert (f" {told} " in html) != translated
                assert (f" {disguised(told)} " in html) == translated


def test_a_phone_that_changes_language_is_not_sent_the_fragment_it_had(room):
    ana, _ = room.seat(power())
    assert not has_cyrillic(ana.get(headers=HTMX).text)
    assert has_cyrillic(reading("ru", ana).get(headers=HTMX).text)


def test_a_refusal_is_in_the_language_of_whoever_was_refused(room):
    ana, _ = room.seat(power())
    refused = soup(reading("ru", ana).move("0 overthrow 1"))
    assert words(refused.select_one("#notice")) == disguised("You need $8 for that.")


@pytest.mark.parametrize("code", ["en", "ru", "ar"])
def test_a_name_is_just_a_name(room, code):
    ana, ben = room.seat(power(), players=ODD_NAMES)
    ana.play("0 ceo 1")
    [claim] = [li for li in reading(code, ben).page("/log").select(".log li") if len(li("bdi")) > 1]
    assert [name.text for name in claim("bdi")] == ODD_NAMES
    assert not claim("b")


def test_a_phrase_keeps_its_facts_as_text(room):
    said = room.app.templates_in("ru").translator.said
    inner = say_count("%(num)d game", "%(num)d games", 5)
    phrase = say("%(name)s drew %(trick)s!", name=tuple(ODD_NAMES), trick=inner)
    assert phrase == "{0}%s %(name)s and <b> drew 5 games!"
    assert said(str(ValueError(phrase))) == (
        '<bdi translate="no">{0}%s %(name)s</bdi> и <bdi translate="no">&lt;b&gt;</bdi> '
        + disguised("drew 5 games!")
    )


def test_a_phrase_made_ahead_of_time_is_still_a_phrase_when_it_is_finished(room):
    finished = say("%(name)s is out.", name="{name}").format(name="{0}")
    assert finished == "{0} is out."
    said = room.app.templates_in("ru").translator.said(finished)
    assert said.striptags() == disguised("{0} is out.")


@pytest.mark.parametrize(
    ("stored", "read"),
    [
        ("Player 2", "@ 2"),
        ("Player 1 & Ana & Player 10", "@ 1 & Ana & @ 10"),
        ("Player 2 rules", "Player 2 rules"),
        ("Best Player 2", "Best Player 2"),
    ],
)
def test_a_default_name_is_read_in_each_language(room, stored, read):
    assert room.app.templates_in("en").translator.name(stored) == stored
    translator = room.app.templates_in("ru").translator
    assert translator.bdi(stored).striptags() == read.replace("@", disguised("Player"))


def test_a_default_name_is_stored_in_english(room):
    host, _ = gather(room, "power", "Ana", "")
    reading("ru", room.phone(host.table)).join()
    assert [each.name for each in room.table(host).players] == ["Ana", "Player 2", "Player 3"]


def test_right_to_left_a_name_and_a_sum_keep_their_own_direction(room):
    translator = room.app.templates_in("ar").translator
    assert translator.name("Ana") == "\u2068Ana\u2069"
    assert "\u2066$8\u2069" in translator.gettext("You need $%(dollars)d for that.", dollars=8)


def test_a_constant_is_not_worded_once_for_every_language(room, tmp_path):
    (tmp_path / "constant.html").write_text("{{ 0.5|percent }}")
    room.app.jinja_env.loader.searchpath.append(str(tmp_path))
    drawn = [room.app.templates_in(c).get_template("constant.html").render() for c in ("en", "ru")]
    assert drawn == ["50%", "50\N{NO-BREAK SPACE}%"]


@pytest.mark.parametrize(
    ("name", "word"),
    [("Isabel", "e"), ("Íñigo", "e"), ("Hilda", "e"), ("Hiedra", "y"), ("Ben", "y")],
)
def test_spanish_changes_its_and_before_the_same_sound(name, word):
    assert formats.joined("es", ["Ana", Markup("<bdi>{}</bdi>").format(name)]).striptags() == (
        f"Ana {word} {name}"
    )
