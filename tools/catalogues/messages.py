"""The messages in the source, and what a translation of one has to get right."""

import gettext
import re
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from webapp.web.i18n.catalogues import FOLDER

CHECKOUT = Path(__file__).parents[2]
_SOURCES = [("templates/**", "jinja2"), ("webapp/**.py", "python")]
_KEYWORDS = {**DEFAULT_KEYWORDS, "say": (1,), "say_count": (1, 2)}
_HEADER = "# Party Line. Model-translated: docs/developing/languages.md says how to correct it."
_CREDITS = {
    "project": "Party Line",
    "version": "1",
    "msgid_bugs_address": "none",
    "last_translator": "a language model",
    "language_team": "none",
}
PLACEHOLDER = re.compile(r"%\(\w+\)[\d.]*[dfs]")
TAG = re.compile(r"</?[a-z][^<>]*>")


@cache
def extracted():
    found = Catalog()
    for path, line, text, comments, context in extract_from_dir(
        CHECKOUT,
        _SOURCES,
        {"templates/**": {"silent": "false"}},
        _KEYWORDS,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
        directory_filter=lambda path: (
            Path(path).relative_to(CHECKOUT).parts[0] in ("templates", "webapp")
        ),
    ):
        found.add(text, None, [(path, line)], auto_comments=comments, context=context)
    return found


def by_key(catalogue):
    return {(each.context, each.id): each for each in catalogue if each.id}


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def source_of(code):
    return FOLDER / code / "LC_MESSAGES" / "messages.po"


def read(code):
    """An empty catalogue, if the language has none yet."""
    if not source_of(code).exists():
        return Catalog(code, header_comment=_HEADER, fuzzy=False, **_CREDITS)
    with source_of(code).open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def updated(code, guess=True):
    """A message that has been reworded keeps its old translation, marked as fuzzy."""
    catalogue = read(code)
    catalogue.update(extracted(), no_fuzzy_matching=not guess, update_creation_date=False)
    return catalogue


def write(code, catalogue):
    """Without line numbers or wrapping, so that a diff shows only what was reworded."""
    source_of(code).parent.mkdir(parents=True, exist_ok=True)
    with source_of(code).open("wb") as file:
        write_po(file, catalogue, width=None, include_lineno=False, ignore_obsolete=True)


def faults(catalogue):
    wanted, held = by_key(extracted()), by_key(catalogue)
    yield from (f"missing: {key}" for key in wanted if key not in held)
    yield from (f"stale: {key}" for key in held if key not in wanted)
    yield from (f"obsolete: {key}" for key in catalogue.obsolete)
    if catalogue.fuzzy:
        yield "fuzzy: the header"
    if catalogue.num_plurals != Catalog(catalogue.locale).num_plurals:
        yield "plural forms: the header"
    for key, message in held.items():
        yield from (f"{fault}: {key}" for fault in faults_of(message, catalogue))


def faults_of(message, catalogue):
    english, translations = forms(message.id), forms(message.string or "")
    if message.fuzzy:
        yield "fuzzy"
    if not all(map(str.strip, translations)):
        yield "untranslated"
        return
    if len(translations) != (catalogue.num_plurals if message.pluralizable else 1):
        yield "plural forms"
    needed = set(PLACEHOLDER.findall(" ".join(english)))
    for form, text in enumerate(translations):
        used = set(PLACEHOLDER.findall(text))
        # A form for just one number may spell it out.
        if message.pluralizable and _numbers(catalogue.plural_expr).count(form) == 1:
            used |= needed & {"%(num)d", "%(num)s"}
        if used != needed or "%" in PLACEHOLDER.sub("", text.replace("%%", "")):
            yield "placeholders"
        if sorted(TAG.findall(text)) != sorted(TAG.findall(english[-1])) or not _nested(text):
            yield "tags"
        # A translation is trusted as markup, and may be put in an attribute.
        if set(TAG.sub("", text)) & set('<>"') - set(TAG.sub("", english[-1])):
            yield "a bare angle bracket or straight quote"


@cache
def _numbers(rule):
    return list(map(gettext.c2py(rule), range(200)))


def _nested(text):
    tags = "".join(tag for tag in TAG.findall(text) if tag != "<br>")
    while (fewer := re.sub(r"<(\w+)[^<>]*></\1>", "", tags)) != tags:
        tags = fewer
    return not tags
