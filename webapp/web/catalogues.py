"""The languages, and their compiled catalogues. One that has no catalogue is not offered."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Literal

FOLDER = Path(__file__).parent.parent / "locale"


@dataclass(frozen=True, slots=True)
class Language:
    #: Its folder, and Babel's name for it.
    code: str
    #: In itself, for whoever cannot read the page.
    name: str
    direction: Literal["ltr", "rtl"] = "ltr"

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
    Language("ar", "العربية", "rtl"),
    Language("hi", "हिन्दी"),
    Language("zh_Hans", "简体中文"),
    Language("ja", "日本語"),
)


@cache
def offered() -> Mapping[str, Language]:
    return {each.code: each for each in LANGUAGES if each is ENGLISH or each.compiled.is_file()}
