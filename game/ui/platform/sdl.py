"""The SDL library that pygame has loaded, for the few calls that pygame does not offer."""

import ctypes
import sys

import pygame

# Outside Windows, a module's symbols include those of the libraries that it is linked to.
sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
