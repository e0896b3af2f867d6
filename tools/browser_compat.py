"""Rewrites too_new.json from MDN's browser-compat data, which is in the public domain (CC0).

npm pack @mdn/browser-compat-data && python -m tools.browser_compat mdn-browser-compat-data-*.tgz
"""

import json
import re
import sys
import tarfile
import textwrap
from collections import defaultdict
from pathlib import Path

TOO_NEW = Path(__file__).parents[1] / "tests" / "static" / "too_new.json"
OLDEST = {"safari_ios": (16, 4), "safari": (16, 4), "chrome_android": (111,), "firefox": (121,)}


def has(feature, browser, version):
    listed = feature["__compat"]["support"][browser]
    for each in listed if isinstance(listed, list) else [listed]:
        added = re.findall(r"\d+", each["version_added"] or "")
        plain = not each.keys() & {"prefix", "alternative_name", "flags"}
        if added and plain and tuple(map(int, added)) <= version:
            return True
    return False


def children(node):
    return [(name, each) for name, each in node.items() if "__compat" in each]


def descendants(node):
    for name, each in node.items():
        if name != "__compat":
            if "__compat" in each:
                yield name, each
            yield from descendants(each)


def too_new(features):
    """The names that Chromium, which the tests use, knows and an oldest browser never does."""
    by_name = defaultdict(list)
    for name, feature in features:
        by_name[name.removesuffix("_static")].append(feature)
    return sorted(
        name
        for name, alike in by_name.items()
        if "_" not in name
        and any(has(each, "chrome", (9999,)) for each in alike)
        and not any(all(has(each, *oldest) for oldest in OLDEST.items()) for each in alike)
    )


def extract(data):
    css = data["css"]
    new_properties = too_new(children(css["properties"]))
    values = (
        (f"{name}:{value}", each)
        for name, feature in children(css["properties"])
        if name not in new_properties
        for value, each in children(feature)
    )
    # Only the members of interfaces that are old enough: a new one is caught by its own name.
    interfaces = children(data["api"]) + children(data["javascript"]["builtins"])
    new_interfaces = too_new(interfaces)
    members = (m for name, each in interfaces if name not in new_interfaces for m in children(each))
    return {
        "source": [data["__meta"]["version"]],
        "properties": new_properties,
        "values": too_new(values),
        "selectors": too_new(children(css["selectors"])),
        "at-rules": too_new(descendants(css["at-rules"])),
        "functions and units": too_new(descendants(css["types"])),
        "globals": new_interfaces,
        "members": too_new(members),
    }


if __name__ == "__main__":
    with tarfile.open(sys.argv[1]) as package:
        found = extract(json.load(package.extractfile("package/data.json")))
    wrapper = textwrap.TextWrapper(100, break_on_hyphens=False, break_long_words=False)
    lines = {kind: wrapper.wrap(" ".join(names)) for kind, names in found.items()}
    TOO_NEW.write_text(json.dumps(lines, indent=1) + "\n")
