"""The docs against the app and each other."""

import re
from pathlib import Path

from webapp.app import create_app
from webapp.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def paths_of(rule):
    """With `*` for each value, and a path for each word of an `any`."""
    choice = re.search(r"<any\((.*?)\):\w+>", rule)
    paths = [rule.replace(choice[0], word) for word in choice[1].split(", ")] if choice else [rule]
    return [re.sub(r"<.*?>", "*", path) for path in paths]


def test_the_routes_page_lists_every_route_and_no_other(sqlite_url):
    app = create_app(Settings(database_url=sqlite_url, secret_key="for tests"))
    served = {
        (method, path)
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        for path in paths_of(rule.rule)
    }
    listed = re.findall(r"`(GET|POST) (/\S*)`", prose(ROOT / "docs/developing/routes.md"))
    assert {(method, re.sub(r"[A-Z]+", "*", path)) for method, path in listed} == served


def test_every_relative_link_resolves():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))
    ]

    def resolves(page, link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target))

    assert links
    assert [(page.name, link) for page, link in links if not resolves(page, link)] == []
