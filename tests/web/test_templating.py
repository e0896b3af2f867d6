from markupsafe import Markup

from webapp.web.rendering.templating import Templates

SAY = "{% macro say(words) %}<p>{{ words }}</p>{% endmacro %}{% set say = say|cached %}"


def test_a_cached_macro_is_drawn_once_for_the_same_arguments():
    say = Templates(autoescape=True).from_string(SAY).module.say
    assert say("Ana") is say("Ana")
    assert say("Ben") == "<p>Ben</p>"


def test_a_cached_macro_never_takes_text_for_the_markup_that_it_spells():
    say = Templates(autoescape=True).from_string(SAY).module.say
    assert say(Markup("<b>")) == "<p><b></p>"
    assert say("<b>") == "<p>&lt;b&gt;</p>"
