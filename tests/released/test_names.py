"""A program written against a release still imports what it did, and calls it the same way."""

import inspect
import json
import subprocess
import sys
from importlib import import_module
from pkgutil import resolve_name

import pytest

from tests.released.names import PACKAGE, RELEASED, arguments
from webapp.former_names import FORMER_NAMES


def ways_to_call(released):
    """With everything that can be passed in order, with all by name, and with the least."""
    words = [word for word in released.split() if word != "/" and not word.startswith("**")]
    split = next((n for n, word in enumerate(words) if word.startswith("*")), len(words))
    ordered, named = words[:split], words[split + 1 :]
    for wanted in (lambda word: True, lambda word: not word.endswith("=?")):
        first, rest = (
            [word.removesuffix("=?") for word in each if wanted(word)] for each in (ordered, named)
        )
        yield first, {name: name for name in rest}


def test_every_released_name_takes_the_arguments_that_it_did():
    for name, released in json.loads(RELEASED.read_text()).items():
        value = resolve_name(name)
        if released and released != arguments(value):
            signature = inspect.signature(value)
            for ordered, named in ways_to_call(released):
                bound = signature.bind(*ordered, **named).arguments
                assert all(bound.get(each) == each for each in ordered), name


def test_a_module_that_moved_whole_is_the_same_module():
    assert import_module("webapp.tables.store") is import_module("webapp.storage.store")


@pytest.mark.parametrize("module", ["webapp.routes.records", "webapp.routes.assets"])
def test_a_name_that_never_was_is_still_an_error(module):
    with pytest.raises(AttributeError):
        import_module(module).nonsense  # noqa: B018


def loaded_by(*modules):
    script = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_nothing_inside_uses_a_former_name():
    commands = [f"webapp.commands.{file.stem}" for file in PACKAGE.glob("commands/[a-z]*.py")]
    loaded = loaded_by("webapp.app", "webapp.serving.server", *commands)
    assert not loaded & {f"webapp.{former}" for former in FORMER_NAMES}


def test_tables_load_no_framework_and_rules_no_bot():
    tables = [f"webapp.tables.{file.stem}" for file in PACKAGE.glob("tables/[a-z]*.py")]
    assert not loaded_by(*tables) & {"flask", "gevent", "sqlalchemy"}
    rules = loaded_by("webapp.games.election.rules", "webapp.games.power.rules")
    assert not [name for name in rules if ".bots" in name]
