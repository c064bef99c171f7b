"""Letters that Nunito lacks. The tests that need more fonts than pygame's own are skipped without them."""

import subprocess
import sys
import threading

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.i18n.letters import isolated, letters_of
from game.ui import text
from game.ui.text import font_files
from tests.fonts import GREEK_FONT, needs_font_for, pixels


def drawn(words, size=40):
    return pixels(text.line(words, size))


def test_our_own_languages_never_load_harfbuzz():
    script = (
        "import sys; from tests.conftest import Mouse; from game.ui import text;"
        "from game.play.players import clean_name; Mouse(language='cs');"
        "text.block(clean_name('Žofie „Ä“ Жанна') * 9, (60, 20), 20);"
        "assert not {'regex', 'uharfbuzz'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_fonts_are_listed_beside_the_frames_before_a_name_needs_them(launch, only_fonts, monkeypatch):
    asked, answer = threading.Event(), threading.Event()

    def slow_search():
        asked.set()
        return [font_files.FontFile(GREEK_FONT)] if answer.wait(60) else []

    only_fonts()
    monkeypatch.setattr(font_files, "_search_folders", slow_search)
    launch().press("mensch")
    assert asked.wait(60)
    answer.set()
    assert text.can_show("Γ")


def test_without_a_font_a_question_mark_stands_in_for_each_letter(only_fonts):
    only_fonts()
    assert drawn("小明👨\u200d👩\u200d👧\udc80") == drawn("????")
    assert drawn("n\u0308") not in (drawn("n"), drawn("?"))  # Nunito has this accent itself.


def test_damaged_fonts_and_fonts_of_boxes_are_passed_over(only_fonts):
    folder = only_fonts()
    font = GREEK_FONT.read_bytes()
    for name, content in {"a.ttf": b"", "b.otf": b"no", "c.ttf": font[:300], "LastResort.otf": font}.items():
        (folder / name).write_bytes(content)
    assert drawn("Γ") == drawn("?")
    only_fonts(*folder.iterdir(), GREEK_FONT)
    assert len({drawn(it) for it in "Γγώ?"}) == 4


def test_hebrew_runs_from_right_to_left_and_the_sentence_does_not():
    needs_font_for("לי")

    def heights(words):
        parts = pygame.mask.from_surface(text.line(words, 60)).get_bounding_rects()
        return [part.height for part in sorted(parts, key=lambda part: part.left)]

    tall, short, digit = heights("ל"), heights("י"), heights("3")
    assert heights(isolated("ל י") + " 3") == pytest.approx(short + tall + digit, abs=1)
    assert len({*tall, *short, *digit}) == 3


def test_the_latin_beside_a_foreign_name_looks_as_always(only_fonts):
    only_fonts(GREEK_FONT)
    alone = text.line("Board:", 14)
    assert pixels(text.line("Board: Γιώργος", 14).subsurface(alone.get_rect())) == pixels(alone)


@pytest.mark.parametrize("word", ["محمد", "محـمد"])
def test_arabic_letters_join(word):
    needs_font_for(word)
    assert len(pygame.mask.from_surface(text.line(word, 60)).connected_components()) == 1


def test_hindi_consonants_merge():
    needs_font_for("क्ष")
    assert text.width("क्ष", 60) < 0.75 * text.width("कष", 60)


@pytest.mark.parametrize("emoji", ["👍🏽", "👩\u200d🚀", "🇨🇿", "❤\ufe0f"])
def test_an_emoji_is_one_picture_in_colour(emoji):
    needs_font_for("👍🏽")
    line = text.line(emoji, 40, "#000000")
    assert 30 < line.width < 60
    assert max(pygame.transform.average_color(line, consider_alpha=True)[:3]) > 80


@pytest.mark.parametrize("word", ["น้ำผึ้งปู่", "جَمِيع", "ខ្មែរ", "प्रियंका"])
def test_tall_scripts_are_not_cut_off(word):
    needs_font_for(word)
    line = text.line(word, 200)
    solid = pygame.mask.from_surface(line, 250)
    at_the_edges = sum(solid.get_at((x, y)) for x in range(line.width) for y in (0, line.height - 1))
    assert at_the_edges < 30  # The tip of a stroke may touch; a cut through one is wider.


def test_chinese_wraps_without_spaces():
    lines, size = text.fit("小明的花园" * 4, (text.width("小明的花园", 20), 200), 20, False)
    assert (lines, size) == (("小明的花园",) * 4, 20)


def test_text_is_cut_between_whole_letters():
    for room in range(20, 90, 7):
        (line,), _size = text.fit("🇨🇿👍🏽" * 20, (room, 14), 11, False)
        assert set(letters_of(line)) <= {"🇨🇿", "👍🏽", "…"}


@given(st.text(max_size=30))
def test_any_text_fits_its_room(words):
    assert pygame.Rect(0, 0, 90, 40).contains(text.block(isolated(words), (90, 40), 16).get_rect())


def test_a_hyphenated_word_that_is_cut_short_gains_no_space():
    name = "a-second-long-name.yaml"
    [line], _size = text.fit(name, (100, 16), 11, False)
    assert line.endswith("…")
    assert name.startswith(line[:-1])
    assert len(line) > 5
