"""A template is compiled on first use, and a screen's first dozen would stop every table."""

from typing import Any

import gevent
from gevent.lock import BoundedSemaphore
from gevent.monkey import get_original
from jinja2 import Environment, FileSystemLoader, Template

from webapp.threads import run_in_thread
from webapp.web.rendering import assets
from webapp.web.rendering.templating import TEMPLATES

_this_thread = get_original("_thread", "get_ident")
_BETWEEN_TEMPLATES = 0.1


class OffTheLoop(FileSystemLoader):
    """Loads take turns, so whoever asks second finds the code already compiled."""

    def __init__(self) -> None:
        super().__init__(TEMPLATES)
        self._loops_thread = _this_thread()
        self._turn = BoundedSemaphore()

    def load(self, *args: Any, **kwargs: Any) -> Template:
        if _this_thread() != self._loops_thread:
            return super().load(*args, **kwargs)
        with self._turn:
            return run_in_thread(super().load, *args, **kwargs)


def ahead_of_time(templates: Environment) -> None:
    """A machine that is suspended keeps what it has compiled, so no visitor need wait for it."""
    for name in templates.list_templates(["html"]):
        templates.get_template(name)
        gevent.sleep(_BETWEEN_TEMPLATES)
    for bundle in ("css/all.css", "js/all.js"):
        run_in_thread(assets.compressed, bundle)
