"""Translation. The language can change at any moment, so translate a text when it is shown."""

import gettext
import locale
import os
import re
import sys
from typing import Literal

from game.system.resources import shipped

Language = Literal["en", "de", "cs"]
LANGUAGES: dict[Language, str] = {"en": "English", "de": "Deutsch", "cs": "Čeština"}
_ALSO_READ: dict[str, Language] = {"sk": "cs", "gsw": "de", "nds": "de", "lb": "de", "hsb": "de", "dsb": "de"}
"""Languages whose speakers read one of ours better than English."""

_translations = gettext.NullTranslations()


def system_language() -> Language:
    """The first of the user's languages that we have, or else English."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wishes := os.environ.get(name):
            break
    else:
        wishes = _desktop_languages()
    known: dict[str, Language] = {code: code for code in LANGUAGES} | _ALSO_READ
    codes = (re.split("[-_.@]", wish)[0].lower() for wish in wishes.split(":"))
    return next((known[code] for code in codes if code in known), "en")


def _desktop_languages() -> str:
    """A program that is double-clicked on Windows or macOS finds no language in its environment."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import pygame.system

        return ":".join(wish["language"] for wish in pygame.system.get_pref_locales())
    return locale.getlocale()[0] or ""


def set_language(code: str) -> None:
    global _translations
    _translations = gettext.translation("messages", shipped("assets") / "locale", [code], fallback=True)


def _(text: str) -> str:
    return _translations.gettext(text)


def pgettext(context: str, text: str) -> str:
    """For an English text with several meanings. `context` says which, and each has its own translation."""
    return _translations.pgettext(context, text)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def N_(text: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Mark a text for translation where it is defined; `_` translates it where it is shown."""
    return text
