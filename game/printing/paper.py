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
    # A Mac's terminal sets LANG by the language, which need not be that of the region.
    for name in ("LC_ALL", "LC_PAPER") if sys.platform == "darwin" else ("LC_ALL", "LC_PAPER", "LANG"):
        if setting := os.environ.get(name):
            return _country_in(setting)
    return _desktop_country()


def _country_in(locale: str) -> str:
    """US English in Czechia is `en_CZ`, or `en_US@rg=czzzzz`."""
    found = re.search(r"[@;]rg=([a-zA-Z]{2})", locale) or re.search(r"[-_]([A-Z]{2})(?![^.@])", locale)
    return found[1].upper() if found else ""


def _desktop_country() -> str:
    """A program that is double-clicked on Windows or macOS finds no region in its environment."""
    if sys.platform == "win32":
        import ctypes

        user_default, iso_country, code = 0x400, 0x5A, ctypes.create_unicode_buffer(9)
        ctypes.windll.kernel32.GetLocaleInfoW(user_default, iso_country, code, len(code))
        return code.value
    return _country_in(_mac_locale()) if sys.platform == "darwin" else ""


def _mac_locale() -> str:
    import ctypes

    core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    core.CFLocaleCopyCurrent.restype = core.CFLocaleGetIdentifier.restype = ctypes.c_void_p
    locale = ctypes.c_void_p(core.CFLocaleCopyCurrent())
    identifier = ctypes.c_void_p(core.CFLocaleGetIdentifier(locale))
    utf_8, text = 0x08000100, ctypes.create_string_buffer(256)
    core.CFStringGetCString(identifier, text, ctypes.c_long(len(text)), utf_8)
    core.CFRelease(locale)
    return text.value.decode()
