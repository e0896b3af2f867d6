"""The routes under /t/CODE, read from the app so that a new one is tested without being listed."""

import re

_PREFIX = "/t/<code>"
_CHOICE = re.compile(r"<any\((.*?)\):\w+>")


def table_routes(app, method):
    """Each route's path after the code, such as `/players/<int:player>/ask`."""
    paths = []
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith(_PREFIX) and method in rule.methods:
            path = rule.rule.removeprefix(_PREFIX)
            choice = _CHOICE.search(path)
            names = choice[1].split(",") if choice else [""]
            paths += [_CHOICE.sub(name.strip(), path) for name in names]
    return sorted(paths)


def filled(route, player=0, others="1"):
    return re.sub(r"<.*?>", others, route.replace("<int:player>", str(player)))
