"""Gives a test a system with just the fonts that it wants."""

import shutil
import tempfile
from pathlib import Path

import pygame
import pytest

from game.i18n.letters import letters_of
from game.ui import text
from game.ui.drawing import cache
from game.ui.text import font_files, fonts, shaping

GREEK_FONT = Path(pygame.__file__).with_name("freesansbold.ttf")
"""It comes with pygame, so every machine has it."""


def hide_system_fonts(monkeypatch, tmp_path, files):
    folder = Path(tempfile.mkdtemp(dir=tmp_path))
    for file in files:
        shutil.copy(file, folder)
    monkeypatch.setattr(font_files, "_ask_fontconfig", lambda: None)
    monkeypatch.setattr(font_files, "_font_folders", lambda: [folder])
    forget_fonts()
    return folder


def forget_fonts():
    for module in (font_files, fonts, shaping, text):
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
    cache._store = cache._Store()


def pixels(surface):
    """Of the ink alone, wherever it stands."""
    ink = surface.subsurface(surface.get_bounding_rect(1))
    return ink.size, pygame.image.tobytes(ink, "RGBA")


def needs_font_for(words):
    if not all(map(text.can_show, letters_of(words))):
        pytest.skip(f"no font has {words}")
