"""Every shipped catalogue is whole and current, and the checks would notice if it were not."""

import pytest

from tests.languages import pseudo
from tools.catalogues import messages
from webapp.web.i18n.catalogues import FOLDER, LANGUAGES, offered

SHIPPED = sorted(path.parts[-3] for path in FOLDER.glob("*/LC_MESSAGES/messages.po"))
DRAWN = "%(name)s drew a joker!"
LED = "%(name)s <b>led by %(votes)d</b>"
GAMES = "%(num)d game"


def test_every_listed_language_is_shipped():
    assert {each.code for each in LANGUAGES} == {"en", *SHIPPED}


@pytest.mark.parametrize("code", SHIPPED)
def test_a_catalogue_translates_exactly_what_the_source_says(code):
    assert code in offered()
    assert list(messages.faults(messages.read(code))) == [], "Run `make catalogues`."


def test_the_source_has_named_placeholders_and_whole_tags():
    assert list(messages.faults(pseudo.catalogue("ru"))) == []


def test_no_two_languages_share_a_code_or_a_name():
    assert len({each.code for each in LANGUAGES}) == len({each.name for each in LANGUAGES}) > 1


def faults_after(change):
    change(catalogue := pseudo.catalogue("ru"))
    return [fault.partition(":")[0] for fault in messages.faults(catalogue)]


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        (DRAWN, "", "untranslated"),
        (DRAWN, "!", "placeholders"),
        (DRAWN, "%(nom)s!", "placeholders"),
        (DRAWN, "%(name)d!", "placeholders"),
        (DRAWN, "%(name)s 100%", "placeholders"),
        (DRAWN, "<i>%(name)s</i>", "tags"),
        (DRAWN, '"%(name)s"', "a bare angle bracket or straight quote"),
        (LED, "%(name)s </b>%(votes)d<b>", "tags"),
        (GAMES, ("%(num)d", "%(num)d"), "plural forms"),
        (GAMES, ("one, but also twenty-one", "%(num)d", "%(num)d"), "placeholders"),
    ],
)
def test_a_bad_translation_is_noticed(english, translation, fault):
    assert faults_after(lambda each: setattr(each[english], "string", translation)) == [fault]


def test_a_catalogue_that_has_fallen_behind_is_noticed():
    assert faults_after(lambda each: each.delete(DRAWN)) == ["missing"]
    assert faults_after(lambda each: each.add("No longer said.", "x")) == ["stale"]
    assert faults_after(lambda each: each[DRAWN].flags.add("fuzzy")) == ["fuzzy"]
    assert faults_after(lambda each: each.obsolete.update(gone=each[DRAWN])) == ["obsolete"]
