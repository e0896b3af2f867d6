"""The languages, and their compiled catalogues. One that has no catalogue is not offered.

Run as a script, it compiles them. Building does that, so it imports nothing else of ours.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Literal

FOLDER = Path(__file__).parents[2] / "locale"


@dataclass(frozen=True, slots=True)
class Language:
    #: Its folder, and Babel's name for it.
    code: str
    #: In itself, for whoever cannot read the page.
    name: str
    direction: Literal["ltr", "rtl"] = "ltr"
    #: Whether it has capitals and italics, and can be spaced out. If not: static/pages/writing.css.
    has_case: bool = True

    @property
    def tag(self) -> str:
        return self.code.replace("_", "-")

    @property
    def locale(self) -> str:
        """The English is British, down to its lists and dates."""
        return "en_GB" if self is ENGLISH else self.code

    @property
    def compiled(self) -> Path:
        return FOLDER / self.code / "LC_MESSAGES" / "messages.mo"

    def catalogue(self) -> NullTranslations:
        if self is ENGLISH:
            return NullTranslations()
        with self.compiled.open("rb") as file:
            return GNUTranslations(file)


ENGLISH = Language("en", "English")
LANGUAGES = (
    ENGLISH,
    Language("es", "Español"),
    Language("fr", "Français"),
    Language("de", "Deutsch"),
    Language("pt_BR", "Português"),
    Language("ru", "Русский"),
    Language("ar", "العربية", "rtl", has_case=False),
    Language("hi", "हिन्दी", has_case=False),
    Language("zh_Hans", "简体中文", has_case=False),
    Language("zh_Hant", "繁體中文", has_case=False),
    Language("ja", "日本語", has_case=False),
)


@cache
def offered() -> Mapping[str, Language]:
    return {each.code: each for each in LANGUAGES if each is ENGLISH or each.compiled.is_file()}


def compile_changed() -> None:
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    for source in FOLDER.glob("*/LC_MESSAGES/messages.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime <= source.stat().st_mtime:
            with source.open("rb") as file:
                catalogue = read_po(file, abort_invalid=True)
            with compiled.open("wb") as file:
                write_mo(file, catalogue)


if __name__ == "__main__":
    compile_changed()
