import pytest
from markupsafe import Markup

from webapp.web.i18n import formats
from webapp.web.i18n.catalogues import ENGLISH
from webapp.web.i18n.translator import Translator


@pytest.mark.parametrize(
    ("seconds", "said"),
    [(-5, "1 minute ago"), (59 * 60, "59 minutes ago"), (3 * 3600, "3 hours ago")],
)
def test_elapsed_time_is_told_in_its_largest_unit(seconds, said):
    assert formats.ago("en_GB", seconds) == said


def test_days_and_shares_follow_the_locale():
    assert formats.day("en_GB", 1_800_000_000) == "15 Jan 2027"
    assert formats.day("de", 1_800_000_000) == "15.01.2027"
    assert formats.percent("en_GB", 0.236) == "24%"
    assert formats.percent("fr", 1) == "100\N{NO-BREAK SPACE}%"


def test_a_list_keeps_names_as_text():
    listed = Translator(ENGLISH).listed
    names = listed(["{0}%s", "<b>", "{1}"])
    assert isinstance(names, Markup)
    assert names.striptags() == "{0}%s, <b> and {1}"
    assert listed([]) == ""
