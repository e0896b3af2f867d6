"""Fit is measured in the same fonts on every machine."""

import sys

import pytest

from e2e import games


def fonts_of(page, selector):
    page.evaluate("document.fonts.ready")
    devtools = page.context.new_cdp_session(page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    node = devtools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    return devtools.send("CSS.getPlatformFontsForNode", node)["fonts"]


def test_headings_and_accented_names_are_in_the_bundled_face(sit):
    [phone] = sit(games.duel(), [0, 1], players=["Zoë Łęcka-Núñez", "Ben"])
    for selector in ("h1", ".players bdi"):
        assert {font["isCustomFont"] for font in fonts_of(phone.page, selector)} == {True}


@pytest.mark.skipif(sys.platform != "linux", reason="Only on Linux does Chromium use fontconfig.")
@pytest.mark.parametrize("family", ["system-ui", "Arial", "serif"])
def test_the_browser_is_offered_none_of_the_machines_fonts(new_phone, family):
    page = new_phone()
    page.set_content(f'<p style="font-family: {family}">Party Line</p>')
    assert [font["familyName"] for font in fonts_of(page, "p")] == ["DejaVu Sans"]
