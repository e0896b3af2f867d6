"""Every public name in the package, with the arguments that it takes."""

import ast
import inspect
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import webapp

RELEASED = Path(__file__).with_name("names.json")
PACKAGE = Path(webapp.__file__).parent


def public_names():
    found = {}
    for file in PACKAGE.rglob("*.py"):
        if "migrations" in file.parts:  # Only Alembic runs these.
            continue
        path = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)
        module = import_module(path.removesuffix(".__init__"))
        for name in _defined_in(ast.parse(file.read_text())):
            value = getattr(module, name)
            found[f"{module.__name__}:{name}"] = arguments(value)
            for member in _members(value, module):
                found[f"{module.__name__}:{name}.{member}"] = arguments(getattr(value, member))
    return found


def arguments(value):
    """Such as `table phone rng=? *args`. A lone `*` comes before those passed only by name."""
    with suppress(TypeError, ValueError):
        if getattr(value, "__module__", "").startswith("webapp"):
            signature = inspect.signature(value)
            bare = [
                each.replace(
                    annotation=each.empty, default=each.default is each.empty and each.empty
                )
                for each in signature.parameters.values()
            ]
            return str(inspect.Signature(bare))[1:-1].replace("=False", "=?").replace(",", "")
    return ""


def _defined_in(tree):
    for node in tree.body:
        targets = getattr(node, "targets", [getattr(node, "target", node)])
        for target in targets:
            name = getattr(target, "name", None) or getattr(target, "id", "_")
            if not name.startswith("_"):
                yield name


def _members(value, module):
    if inspect.isclass(value) and value.__module__ == module.__name__:
        yield from (name for name in vars(value) if not name.startswith("_"))
