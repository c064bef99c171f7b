"""The keys and events that have a meaning only while somebody types."""

import pygame
from pygame import Event

from game.ui.input.intents import Composing, Edit


def editing_intent(event: Event) -> Composing | Edit | None:
    if event.type == pygame.TEXTEDITING:
        return Composing(event.text)
    if event.type == pygame.KEYUP and event.key == pygame.K_BACKSPACE:
        return Edit("stop_erasing")
    if event.type != pygame.KEYDOWN:
        return None
    held = getattr(event, "mod", 0)
    if event.key == pygame.K_BACKSPACE and held & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI):
        return Edit("erase_word")
    # Windows reports AltGr as Ctrl and Alt, and AltGr+V types "@" on a Czech keyboard.
    is_shortcut = held & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not held & pygame.KMOD_ALT
    if (is_shortcut and _is_v(event)) or (event.key == pygame.K_INSERT and held & pygame.KMOD_SHIFT):
        return Edit("paste")
    return None


def _is_v(event: Event) -> bool:
    """The key that types V, or the key in its usual place on a layout without Latin letters."""
    if 0 < event.key < 128:
        return bool(event.key == pygame.K_v)
    return getattr(event, "scancode", None) == pygame.KSCAN_V
