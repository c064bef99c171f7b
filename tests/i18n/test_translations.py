import ast
from string import Formatter

import pytest

from game import i18n
from game.games.catalogue import GAMES
from game.play.characters import CHARACTERS
from game.play.session import GameSession
from game.scenes.shared.name_entry import LETTERS
from game.ui import text
from game.ui.drawing import cache
from tests.tables import setup_for, sit_down
from tests.texts import ROOT, TRANSLATED, texts_to_translate, translations
from tests.tour import tour

TEXTS = [(message.id, message.context) for message in texts_to_translate() if message.id]


def forms(words):
    return [words] if isinstance(words, str) else list(words)


def placeholders(words):
    return {name for _text, name, _format, _conversion in Formatter().parse(words) if name}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated_with_its_placeholders_and_has_its_glyphs(language):
    catalog = translations(language)
    assert [it for it in TEXTS if not catalog.get(*it) or catalog.get(*it).fuzzy] == []
    for words, context in TEXTS:
        translated = forms(catalog.get(words, context).string)
        assert all(translated), words
        assert len(translated) == (1 if isinstance(words, str) else catalog.num_plurals), words
        wanted = placeholders(forms(words)[0])
        assert all(placeholders(form) == wanted for form in translated[len(translated) > 1 :]), words
        # A singular may spell its number out, which a voice reads better.
        assert wanted - {"count"} <= placeholders(translated[0]) <= wanted, words
        assert all(map(text.can_show, set("".join([*forms(words), *translated])))), words
    assert all(map(text.can_show, LETTERS + LETTERS.upper()))


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_compiled_texts_are_up_to_date(language):
    i18n.set_language(language)
    for message in translations(language):
        if message.id and not message.pluralizable:
            compiled = i18n.pgettext(message.context, message.id) if message.context else i18n._(message.id)
            assert compiled == message.string, "install again to compile the translations"


def test_czech_has_three_plurals():
    i18n.set_language("cs")
    said = [
        i18n.ngettext("{count} point", "{count} points", count).format(count=count) for count in (1, 3, 5)
    ]
    assert said == ["1 bod", "3 body", "5 bodů"]


def test_no_scene_shows_a_text_that_went_round_the_translation(launch, monkeypatch, home):
    shown, fit = {}, text.fit
    for language in TRANSLATED:
        seen = shown[language] = set()
        monkeypatch.setattr(text, "fit", lambda words, *more, seen=seen: seen.add(words) or fit(words, *more))
        monkeypatch.setattr(cache, "_store", cache._Store())  # A remembered button would not be set again.
        monkeypatch.setenv("KITCHEN_TABLE_HOME", str(home / language))  # A sticker is new only once.
        list(tour(launch(language=language, size=(640, 384))))
    alike = {words for words in set.intersection(*shown.values()) if sum(map(str.isalpha, words)) > 3}
    titles = {"Kitchen Table", "Album", *i18n.LANGUAGES.values(), *(game.title for game in GAMES.values())}
    titles |= {name.capitalize() for cast in CHARACTERS.values() for name in cast}
    titles |= {"sent", "backup-1", *(it.stem for it in home.glob("*/sent/*"))}  # Names of files.
    assert {words for words in alike - titles if "Žofie" not in words} == set()


@pytest.mark.parametrize(("wish", "language"), [("cs_CZ.UTF-8", "cs"), ("fr:de_AT", "de"), ("ja_JP", "en")])
def test_it_follows_the_systems_language(launch, monkeypatch, wish, language):
    monkeypatch.setenv("LANGUAGE", wish)
    assert launch().app.preferences.language == language


def test_the_language_can_be_switched_in_mid_game(launch):
    driver = launch()
    table = sit_down(driver, GameSession(setup_for("mensch")))
    for key in ("pause", "settings", "language", "back", "resume"):
        driver.press(key)
    assert (table.tabletop.card.caption.text, table.view.roster.names[0]) == (
        "Würfle! Die kleinste Zahl beginnt",
        "Rot",
    )


def test_no_marked_text_escapes_the_catalogues():
    """Babel overlooks some of those that stand inside an f-string."""
    marked = {
        node.args[0].value
        for path in (ROOT / "game").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_")
        if isinstance(node.args[0], ast.Constant)
    }
    assert len(marked) > 500
    assert marked - {it.id for it in translations("de")} == set()
