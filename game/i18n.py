"""Translation. The language can change at any moment, so translate a text when it is shown."""

import gettext
import locale
import os
import sys
from typing import Literal

from game.resources import shipped

Language = Literal["en", "de", "cs"]
LANGUAGES: dict[Language, str] = {"en": "English", "de": "Deutsch", "cs": "Čeština"}

_translations = gettext.NullTranslations()


def system_language() -> Language:
    """The first of the user's languages that we have, or else English."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wishes := os.environ.get(name):
            break
    else:
        wishes = _desktop_languages()
    return next((code for wish in wishes.split(":") for code in LANGUAGES if wish.startswith(code)), "en")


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


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def N_(text: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Mark a text for translation where it is defined; `_` translates it where it is shown."""
    return text
