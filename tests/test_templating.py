import pytest
from markupsafe import Markup, escape

from webapp.web.templating import Templates

SAY = "{% macro say(words) %}<p>{{ words }}</p>{% endmacro %}{% set say = say|cached %}"


def test_a_cached_macro_is_drawn_once_for_the_same_arguments():
    say = Templates(autoescape=True).from_string(SAY).module.say
    assert say("Ana") is say("Ana")
    assert say("Ben") == "<p>Ben</p>"


def test_a_cached_macro_never_takes_text_for_the_markup_that_it_spells():
    say = Templates(autoescape=True).from_string(SAY).module.say
    assert say(Markup("<b>")) == "<p><b></p>"
    assert say("<b>") == "<p>&lt;b&gt;</p>"


@pytest.mark.parametrize("times", [1, 50])
def test_values_that_compare_equal_are_each_escaped_as_markupsafe_would(times):
    text = "<b>'&" * times
    values = [Markup(text), text, Markup(text), 1, True, 1.0, None, [text]]
    template = Templates(autoescape=True).from_string("{{ value }}")
    assert [template.render(value=each) for each in values] == list(map(escape, values))
