"""Styles say start and end, not left and right, so that Arabic is the same page turned round."""

import re

import pytest

from webapp.web.rendering.templating import STATIC

_SIDED_PROPERTY = re.compile(r"(^|-)(left|right)(-|$)")
_SIDED_VALUE = ("text-align", "float", "clear", "justify-content", "justify-self")
_FOUR_SIDES = ("margin", "padding", "inset", "border-width", "border-style", "border-color")


def physical(css):
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    for name, value in re.findall(r"(?<=[{;])\s*([a-z][a-z-]*):\s*([^;{}]+)(?=[;}])", css):
        if "safe-area-inset-left" in value and "safe-area-inset-right" in value:
            continue  # A notch is where it is.
        sides = values_in(value)
        if (
            _SIDED_PROPERTY.search(name)
            or (name in _SIDED_VALUE and {"left", "right"} & set(sides))
            or (name in _FOUR_SIDES and len(sides) == 4 and sides[1] != sides[3])
        ):
            yield f"{name}: {value.strip()}"


def values_in(value):
    depth, marked = 0, ""
    for letter in value:
        depth += (letter == "(") - (letter == ")")
        marked += "_" if letter == " " and depth else letter
    return marked.split()


def test_no_style_knows_left_from_right():
    found = [
        f"{path.relative_to(STATIC)}: {each}"
        for path in sorted(STATIC.rglob("*.css"))
        for each in physical(path.read_text())
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "declaration",
    ["margin-left: 0", "right: 0", "text-align: left", "padding: 0 1px 0 max(1px, 2%)"],
)
def test_a_physical_side_is_noticed(declaration):
    assert list(physical(f"p {{ top: 0; {declaration}; margin: 0 1px 2px 1px }}")) == [declaration]
