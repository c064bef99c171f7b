"""One person's page in the album."""

from pygame import Rect

from game.family.collections import Collection
from game.family.stickers import all_stickers
from game.i18n import _
from game.play.appearance import colour_of, face_of, name_of
from game.scenes.shared.app import App
from game.scenes.shared.page import Page
from game.scenes.shared.sticker_widgets import sticker_spots
from game.speech.sentences import sentences
from game.ui.drawing.layout import TOUCH, cut_bottom, cut_left, cut_right, cut_top, padded, rows
from game.ui.widgets import Label, Panel, Picture, Widget
from game.ui.widgets.pager import Pager

_ON_A_PAGE = 12


def counts_of(collection: Collection) -> list[tuple[str, str, int]]:
    """A picture, translated words and a number for each thing that is counted."""
    return [
        ("album/games", _("Games"), collection.games),
        ("common/crown", _("Wins"), collection.wins),
        ("common/trophy", _("Cups won"), collection.cups),
        ("album/stickers", _("Stickers"), len(collection.stickers & {it.name for it in all_stickers()})),
    ]


def in_words(collection: Collection) -> str:
    counts = (f"{words}: {count}" for _picture, words, count in counts_of(collection))
    return sentences(name_of(collection.person), *counts)


class CollectionPage(Page):
    def __init__(self, app: App, collection: Collection) -> None:
        super().__init__(app)
        self.collection = collection
        self._pager = Pager(self.refresh)

    @property
    def speech(self) -> str:
        return in_words(self.collection)

    def build(self) -> list[Widget]:
        """What has been earned comes first, and what is still to come follows it."""
        px, person, earned = self.screen.px, self.collection.person, self.collection.stickers
        widgets, room = self.sheet(name_of(person))
        own = cut_top(room, px(180), px(10)) if self.screen.portrait else cut_left(room, px(216), px(14))
        foot = cut_bottom(room, px(TOUCH), px(4))
        stickers = sorted(all_stickers(), key=lambda it: it.name not in earned)
        shown = self._pager.shown(stickers, _ON_A_PAGE)
        missing = [it for it in shown if it.name not in earned]
        return [
            *widgets,
            *self._portrait(own),
            *sticker_spots(
                self, room, shown, colour_of(person), owner=person.id, missing=missing, places=_ON_A_PAGE
            ),
            *self._pager.widgets(foot.inflate(px(220) - foot.width, 0), self.screen),
        ]

    def _portrait(self, rect: Rect) -> list[Widget]:
        px, person = self.screen.px, self.collection.person
        colour, room = colour_of(person), padded(rect, px(10))
        if self.screen.portrait:
            face = cut_left(room, room.height, px(14))
        else:
            face = cut_top(room, room.height * 9 // 20, px(10))
        widgets: list[Widget] = [Panel(rect, colour.light), Picture(face, face_of(person), colour)]
        counts = counts_of(self.collection)
        for (picture, words, count), row in zip(counts, rows(room, len(counts), px(4)), strict=True):
            widgets += [
                Picture(cut_left(row, row.height, px(8)), picture, colour),
                Label(cut_right(row, px(56)), str(count), 26, bold=True),
                Label(row, words, 15, centred=False),
            ]
        return widgets
