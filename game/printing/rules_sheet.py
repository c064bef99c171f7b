"""The rules on one sheet: a picture and a paragraph for each."""

from pygame import FRect

from game.engine.definition import Printout
from game.i18n import _
from game.printing.pdf import PIXELS, Document
from game.ui import text
from game.ui.drawing import theme

_HEAD, _GAP = 14, 2.5
_HEADING, _TYPE = 4.2, 3.8
_WIDEST_PICTURE = 36


def add_rules(document: Document, printout: Printout) -> None:
    document.begin_sheet()
    room, rules = document.room.inflate(-6, 0), printout.rules()
    document.words(FRect(room.left, room.top + 1, room.width, 13), _("Rules"), 7, bold=True)
    pitch = min((room.height - _HEAD) / len(rules), _WIDEST_PICTURE)
    frame = FRect(room.left, room.top + _HEAD, min(_WIDEST_PICTURE, (pitch - _GAP) * 4 / 3), pitch - _GAP)
    heading = FRect(frame.right + 4, frame.top, room.right - frame.right - 4, _HEADING * 1.3)
    body = FRect(heading.bottomleft, (heading.width, pitch - heading.height - 0.5))
    # One size of type for all: that at which the longest paragraph fits.
    pixels = int(body.width * PIXELS), int(body.height * PIXELS)
    size = (
        min(text.fit(words, pixels, round(_TYPE * PIXELS), False)[1] for _rule_card, words in rules) / PIXELS
    )
    for index, (rule_card, words) in enumerate(rules):
        picture = document.artwork(
            rule_card.picture, (round(frame.width * PIXELS), round(frame.height * PIXELS))
        )
        down = index * pitch
        place = FRect(0, 0, picture.width / PIXELS, picture.height / PIXELS)
        place.center = frame.move(0, down).center
        document.picture(place, picture)
        document.words(heading.move(0, down), _(rule_card.title), _HEADING, theme.ACCENT_DARK, bold=True)
        document.words(body.move(0, down), words, size)
