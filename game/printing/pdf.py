"""Sheets of paper, measured in millimetres from the top left, and the PDF file that holds them.

Words are set as pictures, because a PDF cannot choose a weight of our variable typeface. An invisible copy
lies on them, for searching and for screen readers.
"""

import io
import zlib
from collections.abc import Sequence

import pydyf
import pygame
from pygame import FRect, Surface

from game.letters import without_isolates
from game.ui import text, theme

Point = tuple[float, float]

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PIXELS = 300 / 25.4
"""Pixels to a millimetre, at 300 dpi."""
_POINTS = 72 / 25.4
_MARGIN = 7
"""Home printers cannot reach the edge."""
_FOOT = 8


class Document:
    """Everything is drawn on the sheet that was begun last."""

    def __init__(self, paper: Point, title: str) -> None:
        self.paper, self.title = paper, title
        self._pdf = pydyf.PDF()
        self._pdf.info.update(
            Title=pydyf.String(without_isolates(title)), Creator=pydyf.String("Kitchen Table")
        )
        self._pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})
        self._images: dict[tuple[bytes, int], bytes] = {}

    @property
    def room(self) -> FRect:
        """What is left of a sheet inside its margins and above its foot."""
        return FRect(_MARGIN, _MARGIN, self.paper[0] - 2 * _MARGIN, self.paper[1] - 2 * _MARGIN - _FOOT)

    def begin_sheet(self, advice: str = "") -> None:
        """A new sheet, with the title and some advice at its foot."""
        self._ink, self._used = pydyf.Stream(compress=True), pydyf.Dictionary()
        self._pdf.add_object(self._ink)
        font = pydyf.Dictionary({"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica"})
        resources = pydyf.Dictionary({"XObject": self._used, "Font": pydyf.Dictionary({"Unseen": font})})
        width, height = (side * _POINTS for side in self.paper)
        page = {"Type": "/Page", "Parent": self._pdf.pages.reference, "Contents": self._ink.reference}
        page |= {"MediaBox": pydyf.Array([0, 0, width, height]), "Resources": resources}
        self._pdf.add_page(pydyf.Dictionary(page))
        self._ink.set_matrix(_POINTS, 0, 0, -_POINTS, 0, height)
        room = self.room
        foot = FRect(room.left, room.bottom + 1.2, room.width, (_FOOT - 1.2) / 2)
        self.words(foot, advice, 2.7)
        self.words(foot.move(0, foot.height), f"{self.title}  ·  Kitchen Table", 2.4, theme.SOFT_INK)

    def picture(self, box: FRect, picture: Surface, *, lossy: bool = False) -> None:
        """Draw a picture stretched over the box. What is transparent becomes white."""
        flat = Surface(picture.size)
        flat.fill(theme.WHITE)
        flat.blit(picture)
        data = _jpeg(flat) if lossy else zlib.compress(pygame.image.tobytes(flat, "RGB"))
        if (key := (data, flat.width)) not in self._images:
            form = {"Type": "/XObject", "Subtype": "/Image", "Width": flat.width, "Height": flat.height}
            form |= {"ColorSpace": "/DeviceRGB", "BitsPerComponent": 8}
            image = pydyf.Stream([data], form | {"Filter": "/DCTDecode" if lossy else "/FlateDecode"})
            self._pdf.add_object(image)
            self._images[key] = image.reference
        name = f"Picture{len(self._used)}"
        self._used[name] = self._images[key]
        self._ink.push_state()
        self._ink.set_matrix(box.width, 0, 0, -box.height, box.left, box.bottom)
        self._ink.draw_x_object(name)
        self._ink.pop_state()

    def words(
        self, box: FRect, words: str, size: float, colour: str = theme.INK, *, bold: bool = False
    ) -> None:
        """Write from the box's top left. The words wrap, and shrink below `size` if they must."""
        if not words:
            return
        room = box.width * PIXELS, box.height * PIXELS
        block = text.block(words, room, size * PIXELS, colour, bold=bold, centred=False)
        self.picture(FRect(box.topleft, (block.width / PIXELS, block.height / PIXELS)), block)
        self._ink.begin_marked_content(
            "Span", pydyf.Dictionary({"ActualText": pydyf.String(without_isolates(words))})
        )
        self._ink.begin_text()
        self._ink.set_text_rendering(3)  # Neither filled nor outlined.
        self._ink.set_font_size("Unseen", 1)
        self._ink.set_text_matrix(block.width / PIXELS, 0, 0, -size, box.left, box.top + size)
        self._ink.show_text_string("W")
        self._ink.end_text()
        self._ink.end_marked_content()

    def line(self, points: Sequence[Point], *, dashed: bool = False) -> None:
        self._ink.set_line_width(0.2)
        self._ink.set_dash([1.2, 1] if dashed else [], 0)
        self._ink.move_to(*points[0])
        for point in points[1:]:
            self._ink.line_to(*point)
        self._ink.stroke()

    def content(self) -> bytes:
        file = io.BytesIO()
        self._pdf.write(file)
        return file.getvalue()


def _jpeg(picture: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "picture.jpg")
    return file.getvalue()
