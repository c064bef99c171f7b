"""Finds the texts to translate. `python -m tests.texts` brings `assets/locale/*.po` up to date with them."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from game.board_files.read_write import read_board
from game.games.catalogue import GAMES
from game.i18n import LANGUAGES
from game.play.lesson_script import lesson_path, read_lesson

ROOT = Path(__file__).parent.parent
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def texts_to_translate():
    """Those that are marked in the code, the names of the shipped boards, and the lessons' words."""
    template = Catalog()
    for file, _line, message, _comments, context in extract_from_dir(ROOT / "game"):
        template.add(message, locations=[(file, None)], context=context)
    for path in sorted(ROOT.glob("boards/*.yaml")):
        template.add(read_board(path, GAMES)[1].name, locations=[(f"boards/{path.name}", None)])
    for game in GAMES.values():
        if (path := lesson_path(game)).exists():
            for step in read_lesson(path, game):
                for words in filter(
                    None, (*(it for cue in step.cues for it in (cue.say, cue.tap)), step.then)
                ):
                    template.add(words, locations=[(f"assets/lessons/{path.name}", None)])
    return template


def po_path(language):
    return ROOT / "assets" / "locale" / f"{language}.po"


def translations(language):
    with po_path(language).open("rb") as file:
        return read_po(file, language)


if __name__ == "__main__":
    for code in TRANSLATED:
        catalog = translations(code)
        catalog.update(texts_to_translate(), no_fuzzy_matching=True, update_creation_date=False)
        with po_path(code).open("wb") as out:
            write_po(out, catalog, width=110, ignore_obsolete=True, include_lineno=False)
