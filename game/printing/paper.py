"""The sizes of paper, and the one that is usual where the user lives."""

import os
import re
import sys

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""In millimetres."""
_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def system_paper() -> str:
    return "letter" if _country() in _LETTER_COUNTRIES else "a4"


def _country() -> str:
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        if setting := os.environ.get(name):
            found = re.match(r"[a-zA-Z]+[-_]([A-Z]{2})", setting)
            return found[1] if found else ""
    return _desktop_country()


def _desktop_country() -> str:
    """A program that is double-clicked on Windows or macOS finds no region in its environment."""
    if sys.platform == "win32":
        import ctypes

        user_default, iso_country, code = 0x400, 0x5A, ctypes.create_unicode_buffer(9)
        ctypes.windll.kernel32.GetLocaleInfoW(user_default, iso_country, code, len(code))
        return code.value
    if sys.platform == "darwin":
        import pygame.system

        return next((wish["country"] or "" for wish in pygame.system.get_pref_locales()), "")
    return ""
