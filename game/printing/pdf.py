"""Sheets of paper, measured in millimetres from the top left, and the PDF file that holds them.

Words are set as pictures, because a PDF cannot choose a weight of our variable typeface. An invisible copy
lies on them, for searching and for screen readers.
"""

import io
import zlib
from collections.abc import Sequence

import pydyf
import pygame
from pygame import FRect, Surface, Vector2

from game.i18n.letters import without_isolates
from game.ui import text
from game.ui.board import outlines
from game.ui.drawing import art, theme
from game.ui.drawing.surfaces import flattened
from game.ui.drawing.theme import PlayerColour

Point = tuple[float, float] | Vector2

PIXELS = 300 / 25.4
"""Pixels to a millimetre, at 300 dpi."""
_POINTS = 72 / 25.4
_MARGIN = 7
"""Home printers cannot reach the edge."""
_HEAD = 8
_TITLE_SHARE = 0.36
_LINE = 0.3


class Document:
    """Everything is drawn on the sheet that was begun last."""

    def __init__(self, paper: tuple[float, float], title: str, game_title: str, *, colour_in: bool) -> None:
        self.paper, self.title, self.game_title, self.colour_in = paper, title, game_title, colour_in
        self._pdf = pydyf.PDF()
        self._pdf.info.update(
            Title=pydyf.String(without_isolates(f"{title}  ·  {game_title}")),
            Creator=pydyf.String("Kitchen Table"),
        )
        self._pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})
        self._images: dict[tuple[bytes, int], bytes] = {}

    @property
    def room(self) -> FRect:
        """What is left of a sheet inside its margins and below its head."""
        return FRect(
            _MARGIN, _MARGIN + _HEAD, self.paper[0] - 2 * _MARGIN, self.paper[1] - 2 * _MARGIN - _HEAD
        )

    def begin_sheet(self, advice: str = "", *, titled: bool = True) -> None:
        """A new sheet, with the title and some advice at its head."""
        self._ink, self._used = pydyf.Stream(compress=True), pydyf.Dictionary()
        self._pdf.add_object(self._ink)
        font = pydyf.Dictionary({"Type": "/Font", "Subtype": "/Type1", "BaseFont": "/Helvetica"})
        resources = pydyf.Dictionary({"XObject": self._used, "Font": pydyf.Dictionary({"Unseen": font})})
        width, height = (side * _POINTS for side in self.paper)
        page = {"Type": "/Page", "Parent": self._pdf.pages.reference, "Contents": self._ink.reference}
        page |= {"MediaBox": pydyf.Array([0, 0, width, height]), "Resources": resources}
        self._pdf.add_page(pydyf.Dictionary(page))
        self._ink.set_matrix(_POINTS, 0, 0, -_POINTS, 0, height)
        head = FRect(_MARGIN, _MARGIN - 1, self.room.width, _HEAD)
        if titled:
            title = FRect(head.topleft, (_TITLE_SHARE * head.width, head.height))
            self.words(title, self.title, 5.8, bold=True)
            head = FRect(title.right + 3, head.top + 0.8, head.width - title.width - 3, head.height - 0.8)
            advice = "  ·  ".join(filter(None, (self.game_title, advice)))
        self.words(head, advice, 2.7)

    def artwork(self, name: str, room: tuple[int, int], tint: PlayerColour | str | None = None) -> Surface:
        """One of the program's pictures, as large as fits into so many pixels, in colour or in outline."""
        picture = art.fitted(name, room, tint)
        return outlines.outlined(name, max(picture.size), _LINE * PIXELS) if self.colour_in else picture

    def picture(self, box: FRect, picture: Surface, *, lossy: bool = False) -> None:
        """Draw a picture stretched over the box. What is transparent becomes white."""
        flat = flattened(picture, theme.WHITE)
        lossy = lossy and not self.colour_in  # JPEG would smudge the white beside each line.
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
        self,
        box: FRect,
        words: str,
        size: float,
        colour: str = theme.INK,
        *,
        bold: bool = False,
        centred: bool = False,
    ) -> None:
        """Write from the box's top left. The words wrap, and shrink below `size` if they must."""
        if not words:
            return
        room = box.width * PIXELS, box.height * PIXELS
        ink = outlines.BLACK if self.colour_in else colour
        block = text.block(words, room, size * PIXELS, ink, bold=bold, centred=centred)
        if centred:
            box = box.move((box.width - block.width / PIXELS) / 2, 0)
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

    def dot(self, centre: Point, diameter: float) -> None:
        """A line of no length with round ends is a disc."""
        self._ink.push_state()
        self._ink.set_line_width(diameter)
        self._ink.set_line_cap(1)
        self._ink.set_dash([], 0)
        self._ink.move_to(*centre)
        self._ink.line_to(*centre)
        self._ink.stroke()
        self._ink.pop_state()

    def content(self) -> bytes:
        file = io.BytesIO()
        self._pdf.write(file)
        return file.getvalue()


def _jpeg(picture: Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "picture.jpg")
    return file.getvalue()
