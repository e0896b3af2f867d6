"""Compiling routes and templates once for a process, however many apps it makes."""

from jinja2 import MemcachedBytecodeCache
from werkzeug.routing import Rule


class Compiled(dict):
    """Stands in for memcached, so that each test's app need not compile the templates again."""

    set = dict.__setitem__


COMPILED = MemcachedBytecodeCache(Compiled())


def _compile_each_route_once():
    """Werkzeug compiles two functions for each route, which is most of the cost of an app."""
    compile_builder, compiled = Rule._compile_builder, {}

    def remembered(rule, append_unknown=True):
        key = rule.rule, repr(rule.defaults), append_unknown
        if key not in compiled:
            compiled[key] = compile_builder(rule, append_unknown)
        return compiled[key]

    Rule._compile_builder = remembered


_compile_each_route_once()
