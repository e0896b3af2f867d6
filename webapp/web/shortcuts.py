"""Where Jinja's general way of doing a thing is a large part of what a move costs."""

from collections.abc import Callable
from functools import lru_cache, partial
from types import MethodType
from typing import Any

from jinja2.compiler import CodeGenerator
from jinja2.runtime import Context, Macro
from markupsafe import Markup, escape

_LONGEST_KEPT = 40
_escape_again = lru_cache(1024, typed=True)(escape)
_PLAIN_CALLS = frozenset({Macro, MethodType, partial, type(_escape_again)})


class DirectContext(Context):
    def call(self, work: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Jinja asks what each callable wants passed to it, which costs more than a cached one."""
        if type(work) not in _PLAIN_CALLS:
            return super().call(work, *args, **kwargs)
        if kwargs:
            kwargs.pop("_loop_vars", None)
            kwargs.pop("_block_vars", None)
        return work(*args, **kwargs)


def escaped(value: object) -> Markup:
    """MarkupSafe would copy what a macro has drawn, and escape the same few words over and over."""
    if type(value) is Markup:
        return value
    if isinstance(value, int) or (isinstance(value, str) and len(value) <= _LONGEST_KEPT):
        return _escape_again(value)
    return escape(value)


class Compiler(CodeGenerator):
    def visit_Template(self, *args: Any, **kwargs: Any) -> None:
        super().visit_Template(*args, **kwargs)
        self.writeline(f"from {__name__} import escaped as escape")
