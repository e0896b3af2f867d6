"""Wording in the source that no catalogue would translate."""

import ast
import re
from html import unescape

from jinja2 import Environment, nodes

from tools.catalogues.messages import CHECKOUT

#: The same in every language: the product's name, and the end of an address.
_UNTRANSLATED = re.compile(r"Party Line|(?<=\0)/\w+")
_WORD = re.compile(r"[A-Za-z]{2,}")
_PROSE = re.compile(r"^\W*[A-Z][a-z]+\b(?![-/.]\w)|[a-z][.,!?…](\s|$)")
_SENTENCE = re.compile(r"[^.!?]* [^.!?]*[a-z)\"\0][.!?]( |$)")
_READ_ALOUD = re.compile(r'\b(?:alt|aria-label|placeholder|title|data-[\w-]*title)="([^"]*)"')
_MARKUP = re.compile(r'[\w:-]+=("[^"]*"|\'[^\']*\')|&\w+;')
#: A sheet's class, inline code, and the macro in which `partyline coach` speaks.
_NOT_FOR_PLAYERS = re.compile(
    r"(?<={% block scope %})\w+|<(script|style)>.*?</\1>|{% macro told\(.*?endmacro %}", re.DOTALL
)
_GETTEXT = {"_", "gettext", "ngettext", "pgettext", "npgettext"}
_SAY = {"say", "say_count"}
#: Errors that no player is shown.
_FOR_PROGRAMMERS = re.compile(r"\w+Error|BadSettings|BadRequest")
_FOR_OPERATORS = ("cli.py", "commands/", "serving/", "settings.py", "storage/")


def in_templates():
    for path in sorted((CHECKOUT / "templates").rglob("*.html")):
        yield from (f"{path.relative_to(CHECKOUT)}: {t}" for t in in_template(path.read_text()))


def in_template(source):
    jinja = Environment(extensions=["jinja2.ext.i18n"])
    source = _NOT_FOR_PLAYERS.sub("", source)
    html = "".join(text if kind == "data" else "\0" for _, kind, text in jinja.lex(source))
    html = re.sub("\0+", "\0", html)
    between_tags = re.split(r"<[^<>]*>", _MARKUP.sub("", html))
    for text in (*between_tags, *_READ_ALOUD.findall(html)):
        if _WORD.search(_UNTRANSLATED.sub("", text)):
            yield " ".join(unescape(text).replace("\0", "…").split())
    yield from filter(_is_prose, _constants(jinja.parse(source)))


def _is_prose(text):
    return _PROSE.search(_UNTRANSLATED.sub("", text))


def _constants(node):
    if isinstance(node, nodes.Const) and isinstance(node.value, str):
        yield node.value
    translated = isinstance(node, nodes.Call) and getattr(node.node, "name", "") in _GETTEXT
    for child in node.kwargs if translated else node.iter_child_nodes():
        yield from _constants(child)
    if translated and not isinstance(node.args[0], nodes.Const):
        yield "A message that is not a literal, and so is never extracted."


def in_modules():
    for path in sorted((CHECKOUT / "webapp").rglob("*.py")):
        name = path.relative_to(CHECKOUT / "webapp").as_posix()
        if not name.startswith(_FOR_OPERATORS):
            yield from (f"webapp/{name}: {text!r}" for text in in_module(path.read_text()))


def in_module(source):
    return list(filter(_SENTENCE.match, _strings(ast.parse(source))))


def _strings(node):
    match node:
        case ast.Expr(ast.Constant()):
            pass  # A docstring.
        case ast.Call(ast.Name(name)) if _FOR_PROGRAMMERS.fullmatch(name):
            pass
        case ast.Call(ast.Name(name), [ast.Constant(), *_], facts) if name in _SAY:
            for fact in facts:
                yield from _strings(fact)
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "\0" for part in parts)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _strings(child)


def in_styles_and_pictures():
    for path in sorted((CHECKOUT / "static").rglob("*")):
        pattern = {".css": r'\bcontent:\s*"[^"]*[A-Za-z]{2}[^"]*"', ".svg": r"<text\b"}
        if path.suffix in pattern:
            found = re.findall(pattern[path.suffix], path.read_text())
            yield from (f"{path.relative_to(CHECKOUT)}: {text}" for text in found)


def in_scripts():
    for path in sorted((CHECKOUT / "static").rglob("*.js")):
        code = re.sub(r"(?m)(^|\s)//.*|/\*[\s\S]*?\*/|throw new .*", "", path.read_text())
        if "vendor" not in path.parts:
            found = re.findall(r'["`][A-Z][a-z]+(?: [a-z][^"`\n]*|[.!…])["`]', code)
            yield from (f"{path.relative_to(CHECKOUT)}: {text}" for text in found)
