"""The album's first page, with a tab each for the people, the cups and the records."""

import time
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TypeVar

from pygame import Rect

from game.family.collections import Collection, record_holders
from game.family.results import CUP, GameResult, Placing
from game.family.stickers import AnyRecord, all_records
from game.i18n import _
from game.play.appearance import colour_of, face_of, name_of
from game.scenes.album.collection_page import CollectionPage, counts_of, in_words
from game.scenes.album.saved_games import SavedGamesPage
from game.scenes.shared.app import App
from game.scenes.shared.notice import show_notices
from game.scenes.shared.page import Page
from game.scenes.shared.saved_game_cards import watch
from game.speech.sentences import sentences
from game.storage.saved_games import SavedGame
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, columns, cut_bottom, cut_left, cut_right, cut_top, grid, padded
from game.ui.widgets import Button, Control, Label, Panel, Picture, Widget
from game.ui.widgets.pager import Pager
from game.ui.widgets.tabs import Tab

T = TypeVar("T")


class Album(Page):
    def __init__(self, app: App, tab: str = "people") -> None:
        super().__init__(app)
        self.tab = tab
        app.home.catch_up()
        results = app.home.results.entries.values()
        self.collections = app.home.collections()
        self._cups = [it for it in reversed(results) if it.game == CUP]
        self._holders = record_holders(results)
        self._saved_games = cache(app.home.saved_games.with_identity)
        self._pager = Pager(self.refresh)

    @property
    def speech(self) -> str:
        return _("Our album")

    def update(self, seconds: float) -> None:
        show_notices(self.app)

    def build(self) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        paper = self.screen.centred(*((464, 784) if portrait else (784, 464)))
        room = padded(paper, px(10))
        head = cut_top(room, px(68), px(10))
        back = Button(cut_left(head, px(TOUCH + 8), px(10)), "back", self.back, "icons/back")
        games = Button(
            cut_right(head, px(96 if portrait else 190), px(10)),
            "saved_games",
            self._open_saved_games,
            "album/saved_games",
            _("Our games"),
            size=13 if portrait else 17,
        )
        tabs = {
            "people": ("album/people", _("People"), self._people),
            "cups": ("common/trophy", _("Cups"), self._cup_list),
            "records": ("album/record", _("Records"), self._records),
        }
        cells = columns(head.inflate(min(0, px(420) - head.width), 0), len(tabs), px(6))
        widgets: list[Widget] = [Panel(paper), back]
        for (key, (picture, label, _content)), cell in zip(tabs.items(), cells, strict=True):
            widgets.append(Tab(cell, key, partial(self._show, key), picture, label, key == self.tab))
        return [*widgets, games, *tabs[self.tab][2](room)]

    def _open_saved_games(self) -> None:
        self._saved_games.cache_clear()  # A record's game may be deleted there.
        self.app.pages.open(SavedGamesPage(self.app))

    def _show(self, tab: str) -> None:
        self.tab, self._pager.page = tab, 0

    def _cards(
        self, room: Rect, items: Sequence[T], shape: tuple[int, int], card: Callable[[T, Rect], list[Widget]]
    ) -> list[Widget]:
        """`shape` says how many cards go across and down a page."""
        px, per_page = self.screen.px, shape[0] * shape[1]
        shown, widgets = self._pager.shown(items, per_page), list[Widget]()
        foot = cut_bottom(room, px(TOUCH), px(8)) if len(items) > per_page else room
        for item, cell in zip(shown, grid(room, *shape, px(8)), strict=False):
            widgets += card(item, cell)
        return [*widgets, *self._pager.widgets(foot.inflate(px(220) - foot.width, 0), self.screen)]

    def _nothing_yet(self, room: Rect, picture: str, words: str) -> list[Widget]:
        px = self.screen.px
        room = room.inflate(min(0, px(420) - room.width), min(0, px(260) - room.height))
        return [Label(cut_bottom(room, px(90)), words, 19, theme.SOFT_INK), Picture(room, picture)]

    # The people

    def _people(self, room: Rect) -> list[Widget]:
        if not self.collections:
            words = _("Choose your own face before a game, and you get a page here.")
            return self._nothing_yet(room, "album/people", words)
        shape = (2, 2) if len(self.collections) <= 4 else (2, 4) if self.screen.portrait else (4, 2)
        return self._cards(room, self.collections, shape, self._person)

    def _person(self, collection: Collection, cell: Rect) -> list[Widget]:
        px, person, app = self.screen.px, collection.person, self.app
        colour, room = colour_of(person), padded(cell, px(8))
        is_wide = room.width > 1.7 * room.height
        face = cut_left(room, room.height * 9 // 10, px(6)) if is_wide else room
        is_roomy = is_wide or room.height > px(200)
        counts = cut_bottom(room, px(76 if is_roomy else 46), px(2))
        name = room if is_wide else cut_bottom(room, px(40 if is_roomy else 24))
        widgets: list[Widget] = [
            Button(
                cell,
                ("person", person.id),
                lambda: app.pages.open(CollectionPage(app, collection)),
                spoken=in_words(collection),
            ),
            Picture(face, face_of(person), colour),
            Label(name, name_of(person), 24 if is_roomy else 17, bold=True),
        ]
        for (picture, _words, count), place in zip(
            counts_of(collection), columns(counts, 4, px(2)), strict=True
        ):
            widgets.append(Label(cut_bottom(place, place.height * 9 // 20), str(count), 20, bold=True))
            widgets.append(Picture(place, picture, colour))
        return widgets

    # The cups

    def _cup_list(self, room: Rect) -> list[Widget]:
        if not self._cups:
            return self._nothing_yet(
                room, "common/trophy", _("Cups that you play to their end are kept here.")
            )
        return self._cards(room, self._cups, (1, 4 if self.screen.portrait else 3), self._cup)

    def _cup(self, result: GameResult, cell: Rect) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        players = sorted(map(self._as_known_now, result.players), key=lambda it: it.place)
        day = time.localtime(result.ended_at)
        date = _("{day}/{month}/{year}").format(day=day.tm_mday, month=day.tm_mon, year=day.tm_year)
        words = sentences(date, *(f"{name_of(it)}: {it.points}" for it in players))
        room = padded(cell, px(6))
        when = cut_top(room, px(22), px(2)) if portrait else cut_left(room, px(96), px(6))
        widgets: list[Widget] = [
            Panel(cell, theme.CARD),
            Control(cell, ("cup", result.identity), partial(self.app.voice.say, words), spoken=words),
            Label(when, date, 15, theme.SOFT_INK),
        ]
        for player, place in zip(players, columns(room, 4, px(6)), strict=False):
            colour, inner = colour_of(player), padded(place, px(4))
            if player.place == 1:
                widgets.append(Panel(place, theme.GLOW))
            name = cut_bottom(inner, px(34 if portrait else 22))
            points = cut_right(inner, inner.width * 2 // 5)
            prize = "common/trophy" if player.place == 1 else "album/star"
            number = cut_bottom(points, points.height * 2 // 5)
            widgets += [
                Picture(inner, face_of(player), colour),
                Picture(points if player.place == 1 else padded(points, px(7)), prize, colour),
                Label(number, str(player.points), 20, bold=True),
                Label(name, name_of(player), 14, bold=True),
            ]
        return widgets

    def _as_known_now(self, player: Placing) -> Placing:
        known = self.app.people.up_to_date(player)
        assert isinstance(known, Placing)
        return known

    # The records

    def _records(self, room: Rect) -> list[Widget]:
        def card(record: AnyRecord, cell: Rect) -> list[Widget]:
            holder = self._holders.get(record.name)
            game = self._replay_of(holder.result) if holder else None
            return self._record(record, cell, partial(watch, self.app, game) if game else None)

        foot = cut_bottom(room, self.screen.px(20), self.screen.px(4))
        note = Label(foot, _("Guests and computers set no records."), 14, theme.SOFT_INK)
        return [*self._cards(room, all_records(), (1, 6) if self.screen.portrait else (2, 3), card), note]

    def _replay_of(self, result: GameResult) -> SavedGame | None:
        """Two copies of the program may have finished a game differently. The turns tell which counted."""
        ends = (it for it in self._saved_games(result.identity) if it.save.winners)
        return next((it for it in ends if it.save.position.turns == result.turns), None)

    def _record(self, record: AnyRecord, cell: Rect, replay: Callable[[], None] | None) -> list[Widget]:
        px, key, title = self.screen.px, ("record", record.name), _(record.title)
        holder = self._holders.get(record.name)
        players = [self._as_known_now(it) for it in holder.players.values()] if holder else []
        colour = colour_of(players[0]) if players else None
        who = ", ".join(map(name_of, players)) or _("Still to come")
        words = sentences(title, f"{who}: {holder.score}" if holder else who)
        widgets: list[Widget] = (
            [Button(cell, key, replay, spoken=sentences(words, _("Watch")))]
            if replay
            else [
                Panel(cell, theme.CARD),
                Control(cell, key, partial(self.app.voice.say, words), spoken=words),
            ]
        )
        room = padded(cell, px(9))
        widgets.append(Picture(cut_left(room, px(72), px(10)), record.picture, colour))
        widgets.append(Label(cut_top(room, room.height * 2 // 5), title, 16, bold=True, centred=False))
        if replay:
            widgets.append(Picture(cut_right(room, px(28), px(6)), "icons/replay", theme.ACCENT))
        if holder:
            widgets.append(Label(cut_left(room, px(46), px(2)), str(holder.score), 34, bold=True))
        faces, size = room, 16
        if len(players) > 1:
            faces, size = cut_top(room, room.height - px(18)), 12
        for player in players[: faces.width // max(1, faces.height)] or players[:1]:
            place = cut_left(faces, min(faces.height, px(56)), px(6 if len(players) == 1 else 0))
            widgets.append(Picture(place, face_of(player), colour_of(player)))
        return [*widgets, Label(room, who, size, theme.SOFT_INK, centred=False)]
