"""Translation. The language can change at any moment, so translate a text when it is shown."""

import gettext

from game.resources import shipped

LANGUAGES = {"en": "English", "de": "Deutsch", "cs": "Čeština"}

_translations = gettext.NullTranslations()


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
