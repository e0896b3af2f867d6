"""Import paths that were released and have since moved. Nothing in the app uses them."""

import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any


def _moved(source: str, target: str, names: str) -> dict[str, str]:
    return {source + name: target + name for name in names.split()}


#: Below `webapp.`: a module, or a `module:name` that did not go with the rest of its module.
FORMER_NAMES = {
    **_moved("", "serving.", "handler logs metrics server"),
    **_moved("", "storage.", "database migrations models"),
    **_moved("", "web.", "network templating"),
    **_moved("games.election.", "games.election.bots.", "baselines hints matching prices"),
    "games.election.board": "games.election.bots.spots",
    **_moved("games.power.", "games.power.bots.", "baselines beliefs casual clues forecast hints"),
    **_moved("games.power.", "games.power.bots.", "memory script strength styles"),
    "games.power.hard": "games.power.bots.expert",
    "games.power.table": "games.power.bots.certainties",
    **_moved("routes.", "web.", "at_table errors fields limits phones screens security services"),
    "routes.wording": "web.wording",
    **_moved("routes.assets:", "web.assets:", "HTMX_INTEGRITY HTMX_URL asset"),
    "routes.lessons:pointing_at": "former_names:pointing_at",
    "routes.records": "routes.review",
    "routes.records:routes": "routes.review:past_games",
    "routes.saved_games": "routes.review",
    "routes.saved_games:routes": "routes.review:opened_files",
    "routes.sheets:qr_code": "web.sharing:qr_code",
    "routes.viewer": "routes.review",
    "routes.viewer:recap": "routes.review:show_recap",
    "routes.viewer:step_through": "routes.review:show_moment",
    "tables.table:Noted": "tables.notes:Noted",
    **_moved("tables.archive:", "storage.listings:", "Listing listings"),
    **_moved("tables.", "live.", "clock presence"),
    "tables.live": "live.hub",
    **_moved("tables.", "storage.", "archive relay rows store transactions"),
}
_MODULES = {f"webapp.{former.partition(':')[0]}" for former in FORMER_NAMES}


def pointing_at(board: Any, controls: Iterable[tuple[str, str]]) -> Any:
    """Marks controls in rendered HTML. It has no successor: a page model says what is marked."""
    markup = type(board)
    for control in controls:
        attributes = markup('name="{}" value="{}"').format(*control)
        board = board.replace(attributes, attributes + markup(' aria-describedby="coach"'))
    return board


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name not in _MODULES:
            return None
        if name.removeprefix("webapp.") in FORMER_NAMES:
            return ModuleSpec(name, _Loader(name, ""))
        if spec := PathFinder.find_spec(name, path):
            spec.loader = _Loader(name, spec.origin or "")
        return spec


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        former = self.name.removeprefix("webapp.")
        if former not in FORMER_NAMES:
            super().exec_module(module)
        elif any(each.startswith(f"{former}:") for each in FORMER_NAMES):
            whole = vars(import_module(f"webapp.{FORMER_NAMES[former]}"))
            for name in whole.keys() - vars(module).keys():
                if f"{former}:{name}" not in FORMER_NAMES:
                    setattr(module, name, whole[name])
        else:
            # The very same module, so that patching it under either name has its effect.
            sys.modules[self.name] = import_module(f"webapp.{FORMER_NAMES[former]}")

        def moved_name(name: str) -> object:
            if f"{former}:{name}" not in FORMER_NAMES:
                raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
            return resolve_name(f"webapp.{FORMER_NAMES[f'{former}:{name}']}")

        vars(module)["__getattr__"] = moved_name
