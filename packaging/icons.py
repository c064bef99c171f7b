"""The program's icon in each system's format, all drawn from one SVG."""

import io
import struct
from pathlib import Path

import pygame
from project import NAME, ROOT, WORK

SVG = ROOT / "assets" / "art" / "icon.svg"
_ICO_SIDES = (16, 20, 24, 32, 40, 48, 64, 128, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SVG, (side, side)), file, "png")
    return file.getvalue()


def ico() -> Path:
    """A header, a 16-byte entry for each picture, and the pictures."""
    pictures = {side: png(side) for side in _ICO_SIDES}
    head = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(head) + 16 * len(pictures)
    for side, picture in pictures.items():
        head += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return _keep(".ico", head + b"".join(pictures.values()))


def icns() -> Path:
    """A chunk that holds one chunk for each picture."""

    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    pictures = b"".join(chunk(kind, png(side)) for kind, side in _ICNS_SIDES.items())
    return _keep(".icns", chunk(b"icns", pictures))


def banner() -> Path:
    """The strip beside the installer's first and last page, at twice its usual size."""
    strip = pygame.Surface((328, 628), depth=24)
    strip.fill("#FFF1DC")
    strip.blit(pygame.image.load_sized_svg(SVG, (248, 248)), (40, 70))
    path = WORK / f"{NAME}.bmp"
    pygame.image.save(strip, path)
    return path


def _keep(suffix: str, content: bytes) -> Path:
    path = WORK / f"{NAME}{suffix}"
    path.write_bytes(content)
    return path
