"""Nothing that a player reads is written where a translator would not find it."""

import pytest

from tests.languages import bypasses


@pytest.mark.parametrize(
    "search",
    [
        bypasses.in_templates,
        bypasses.in_modules,
        bypasses.in_scripts,
        bypasses.in_styles_and_pictures,
    ],
)
def test_no_wording_bypasses_the_catalogues(search):
    found = list(search())
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "template",
    [
        "<p>{{ name }} wins</p>",
        '<a aria-label="Menu"></a>',
        '{{ "Rematch" if again }}',
        '{{ _("%(name)s wins!", name="Nobody") }}',
        "{{ _(sentence) }}",
    ],
)
def test_plain_wording_in_a_template_is_noticed(template):
    assert list(bypasses.in_template(template))


@pytest.mark.parametrize(
    "module",
    [
        'raise Refusal("Not just now.")',
        'raise Refusal(f"{name} is here.")',
        'raise Refusal(say(f"It is for {name}."))',
        'BUSY = "The server is busy."',
    ],
)
def test_a_plain_sentence_in_python_is_noticed(module):
    assert bypasses.in_module(module)
