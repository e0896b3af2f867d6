"""The styles and scripts use nothing that Safari 16.4, Chrome 111 or Firefox 121 lacks."""

import json
import re
from pathlib import Path

import pytest

from webapp.web.rendering import assets

TOO_NEW = {
    kind: set(" ".join(lines).split())
    for kind, lines in json.loads(Path(__file__).with_name("too_new.json").read_text()).items()
}
#: Used, but nothing is lost without them.
OPTIONAL = {
    "text-wrap",  # Evens out a heading's lines.
    "word-break:auto-phrase",  # Without it, Japanese breaks between any two letters, as in print.
    "user-select",  # Safari reads the prefixed one beside it.
    "-webkit-tap-highlight-color",  # These only turn off what the browser that knows them does.
    "-webkit-text-size-adjust",
    "-webkit-progress-bar",  # Firefox has its own beside them.
    "-webkit-progress-value",
    "cursor:default",  # An iPhone has no cursor.
    "cursor:pointer",
    "forced-color-adjust",  # Safari has no forced colours.
    "vibrate",  # The scripts ask whether these are there.
    "share",
    "canShare",
    "wakeLock",
    "setAppBadge",
}


def too_new_in_styles(css):
    declarations = re.findall(r"[{;]\s*(-?[a-z][\w-]*)\s*:\s*([^;{}]+)(?=[;}])", css)
    heads = " ".join(re.findall(r"[^{};]+(?=\{)", css))
    values = " ".join(value for _, value in declarations)
    used = {
        "properties": [name for name, _ in declarations],
        "values": [f"{name}:{word}" for name, value in declarations for word in value.split()],
        "selectors": re.findall(r":([a-z-]+)", heads),
        "at-rules": re.findall(r"[@(]([a-z-]+)", heads),
        "functions and units": re.findall(r"[a-z-]+(?=\()|(?<=\d)[a-z]+\b", values),
    }
    return {name for kind, names in used.items() for name in TOO_NEW[kind].intersection(names)}


def too_new_in_scripts(script):
    """By name alone, so it looks only at what is called, constructed or asked of the navigator."""
    members = re.findall(r"(?<=\.)\w+(?=(?:\?\.)?\()|(?<=navigator\.)\w+", script)
    return TOO_NEW["members"] & {*members} | TOO_NEW["globals"] & {
        *re.findall(r"\b[A-Z]\w+", script)
    }


def served(bundle):
    """With the files of its kind that single pages link."""
    kind = bundle.rpartition(".")[2]
    own = [path for path in assets.files() if re.fullmatch(rf"pages/.*\.{kind}", path)]
    return "\n".join(assets.files()[path].decode() for path in (bundle, *own))


def test_the_styles_are_old_enough():
    assert too_new_in_styles(served("css/all.css")) - OPTIONAL == set()


def test_the_scripts_are_old_enough():
    assert too_new_in_scripts(served("js/all.js")) - OPTIONAL == set()


def test_content_with_alternative_text_comes_after_the_same_without():
    css = served("css/all.css")
    pairs = re.findall(r'(?:content: ("[^"]*");\s*)?content: ("[^"]*") /', css)
    assert [shown for plain, shown in pairs if plain != shown] == []


@pytest.mark.parametrize(
    ("check", "source", "found"),
    [
        (too_new_in_styles, "a { field-sizing: content; }", "field-sizing"),
        (too_new_in_styles, "a { writing-mode: sideways-lr }", "writing-mode:sideways-lr"),
        (too_new_in_styles, "a:popover-open { top: 0; }", "popover-open"),
        (too_new_in_styles, "@starting-style { a { top: 0; } }", "starting-style"),
        (too_new_in_styles, "a { color: light-dark(red, blue); }", "light-dark"),
        (too_new_in_scripts, "each.checkVisibility()", "checkVisibility"),
        (too_new_in_scripts, "new CloseWatcher()", "CloseWatcher"),
    ],
)
def test_the_check_finds_what_is_too_new(check, source, found):
    assert check(source) == {found}
