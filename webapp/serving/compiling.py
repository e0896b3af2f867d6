"""A template is compiled on first use, and a screen's first dozen would stop every table."""

from typing import Any

from gevent.lock import BoundedSemaphore
from gevent.monkey import get_original
from jinja2 import FileSystemLoader, Template

from webapp.threads import think
from webapp.web.templating import TEMPLATES

_this_thread = get_original("_thread", "get_ident")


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
            return think(super().load, *args, **kwargs)
