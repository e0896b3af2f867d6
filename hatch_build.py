"""Building the package compiles its catalogues."""

from pathlib import Path
from runpy import run_path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Catalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        run_path(str(Path(self.root, "webapp/web/i18n/catalogues.py")), run_name="__main__")
