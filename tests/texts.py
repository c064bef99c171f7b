"""Finds the texts to translate. `python -m tests.texts` brings `assets/locale/*.po` up to date with them."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from game.i18n import LANGUAGES

ROOT = Path(__file__).parent.parent
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def texts_in_the_code():
    template = Catalog()
    for file, _line, message, _comments, _context in extract_from_dir(ROOT / "game"):
        template.add(message, locations=[(file, None)])
    return template


def po_path(language):
    return ROOT / "assets" / "locale" / f"{language}.po"


def translations(language):
    with po_path(language).open("rb") as file:
        return read_po(file, language)


if __name__ == "__main__":
    for code in TRANSLATED:
        catalog = translations(code)
        catalog.update(texts_in_the_code(), no_fuzzy_matching=True, update_creation_date=False)
        with po_path(code).open("wb") as out:
            write_po(out, catalog, width=110, ignore_obsolete=True, include_lineno=False)
