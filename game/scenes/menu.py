"""The first page: a box for each game, on the table."""

from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect, Surface

from game.catalogue import GAMES
from game.definition import Game
from game.i18n import _
from game.scenes.app import App
from game.scenes.playing_time import classic_minutes, in_words, tag
from game.scenes.saved_game_cards import PageWithSavedGames, resume
from game.scenes.settings import SettingsPage, language_button
from game.speech.sentences import sentences
from game.ui import art, text, theme
from game.ui.cache import sprite
from game.ui.display import TITLE
from game.ui.layout import TOUCH, Screen, columns, cut_bottom, cut_left, cut_right, cut_top, grid, padded
from game.ui.shapes import plate
from game.ui.widgets import Button, Control, ControlState, Label, Panel, Picture, Widget

_BOXES_THAT_FILL_A_ROW = 3
"""With fewer games, as a kiosk may have, the row gets shorter and the boxes do not grow."""


class Menu(PageWithSavedGames):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        games = app.saved_games.games()
        # Oldest first, so that the latest unfinished game of each kind replaces the others.
        self._unfinished = {it.save.setup.game: it for it in reversed(games) if not it.save.is_over}
        app.cups.reload()

    def back(self) -> None:
        """There is nothing behind the menu, and a stray key should not end the program."""

    def build(self) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        room = self.screen.centred(*((464, 900) if portrait else (860, 500)))
        head = cut_top(room, px(TOUCH + 12), px(12))
        games = [GAMES[name] for name in self.app.permissions.games]
        has_row = portrait and (len(games) > 1 or self.app.permissions.keeps_data)
        below = cut_bottom(room, px(60), px(14)) if has_row else None
        if not portrait and len(games) < _BOXES_THAT_FILL_A_ROW:
            room.inflate_ip(room.width * len(games) // _BOXES_THAT_FILL_A_ROW - room.width, 0)
        cells = grid(room, *((1, len(games)) if portrait else (len(games), 1)), px(14))
        widgets: list[Widget] = []
        for game, cell in zip(games, cells, strict=True):
            widgets += self._game(game, cell, len(games))
        return widgets + self._head(head, below)

    def _game(self, game: Game, cell: Rect, count: int) -> list[Widget]:
        app, px = self.app, self.screen.px
        below: list[Widget] = []
        strip = cut_bottom(cell, px(60), px(8)) if self._unfinished else None
        if strip and (saved := self._unfinished.get(game)):
            below = self.card(strip, saved, _("Continue"), "icons/play", partial(resume, app, saved))
        if not self.screen.portrait:
            # In a fuller row the boxes get narrower but keep their height, so that their words still fit.
            tallest = cell.width * max(count, _BOXES_THAT_FILL_A_ROW) * 4 // 10
            cell.inflate_ip(0, min(0, tallest - cell.height))
        return [Box(cell, game.name, lambda: self._set_up(game), game), *below]

    def _set_up(self, game: Game) -> None:
        from game.scenes.setup import SetupPage  # The menu comes up sooner without it.

        self.app.pages.open(SetupPage(self.app, game))

    def _head(self, bar: Rect, below: Rect | None) -> list[Widget]:
        """An upright screen has the cup and the album `below` the boxes, as the bar is too short for them."""
        app, px = self.app, self.screen.px
        room = padded(bar, px(6))

        def slot() -> Rect:
            return cut_right(room, px(TOUCH), px(5))

        tools: list[Widget] = []
        if app.permissions.may_quit:
            tools.append(Button(slot(), "quit", app.ask_to_quit, "icons/quit"))
        tools.append(Button(slot(), "settings", lambda: app.pages.open(SettingsPage(app)), "icons/settings"))
        tools.append(language_button(app, slot()))
        cut_right(room, px(12))
        doors = [self._cup_button] if len(app.permissions.games) > 1 else []
        doors += [self._album_button] if app.permissions.keeps_data else []
        row = (below or cut_right(room, px(142) * len(doors), px(6))) if doors else None
        cells = columns(row, len(doors), px(14 if below else 6)) if row else []
        return [
            Panel(bar),
            Picture(cut_left(room, room.height, px(8)), "icon"),
            Label(room, TITLE, 30, bold=True, centred=False),
            *(door(cell) for door, cell in zip(doors, cells, strict=True)),
            *reversed(tools),
            *self.saving_sign(Rect(bar.centerx - px(75), bar.bottom - px(8), px(150), px(26))),
        ]

    def _cup_button(self, rect: Rect) -> Button:
        """A cup that has begun is green, like every button that leads on."""
        button = Button(rect, "cup", self._open_cup, "common/trophy", _("Cup"), size=20)
        if self.app.cups.running:
            button.style, button.spoken = "primary", sentences(_("Cup"), _("Continue"))
        return button

    def _album_button(self, rect: Rect) -> Button:
        return Button(rect, "album", self._open_album, "album/album", _("Album"), size=20)

    def _open_cup(self) -> None:
        from game.scenes.cup import CupPage, CupSetupPage  # The menu comes up sooner without them.

        app = self.app
        app.cups.reload()
        app.pages.open(CupPage(app, cup) if (cup := app.cups.running) else CupSetupPage(app))

    def _open_album(self) -> None:
        from game.scenes.album.page import Album  # The menu comes up sooner without it.

        self.app.pages.open(Album(self.app))


@dataclass
class Box(Control):
    game: Game

    @property
    def words(self) -> str:
        parts = [self.game.title, _(self.game.tagline)]
        if minutes := classic_minutes(self.game):
            parts.append(_("About {few} to {many} minutes.").format(few=minutes[0], many=minutes[1]))
        if self.game.age:
            parts.append(_("From age {age}.").format(age=self.game.age))
        return sentences(*parts)

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        lift = 2 if state.pressed else -3 if state.hovered else 0
        plate(surface, self.rect.move(screen.px(3), screen.px(6)), theme.SHADOW, screen.px(10))
        box = _box(self.game.name, self.game.title, _(self.game.tagline), self.rect.size, screen)
        lid = self.rect.move(0, round(lift * screen.scale))
        surface.blit(box, lid)
        room = padded(lid, screen.px(12))
        if minutes := classic_minutes(self.game):
            surface.blit(tag(in_words(minutes), screen.px(28), minutes), room)
            cut_top(room, screen.px(32))
        if self.game.age:
            surface.blit(tag(f"{self.game.age}+", screen.px(28)), room)


@sprite
def _box(name: str, title: str, tagline: str, size: tuple[int, int], screen: Screen) -> Surface:
    """A cardboard lid: the picture, the title, and the side of the box below."""
    px = screen.px
    image = Surface(size, pygame.SRCALPHA)
    lid = image.get_rect()
    plate(image, lid, theme.SOFT_INK, px(10))
    cut_bottom(lid, px(5))
    plate(image, lid, theme.LINE, px(10))
    cut_bottom(lid, px(9))
    plate(image, lid, theme.PAPER, px(10))
    room = padded(lid, px(8))
    if room.width > 1.5 * room.height:
        frame = cut_left(room, min(room.height * 4 // 3, room.width * 3 // 5), px(8))
    else:
        frame = cut_top(room, min(room.width * 3 // 4, room.height * 2 // 3), px(4))
    cover = art.picture(f"{name}/box", max(frame.width, frame.height * 4 / 3) + 2)
    image.blit(cover, frame, frame.move_to(center=cover.get_rect().center))
    heading = cut_top(room, room.height * 5 // 8)
    art.put(image, text.block(title, heading.size, screen.type_size(23), bold=True), heading.center)
    art.put(image, text.block(tagline, room.size, screen.type_size(15), theme.SOFT_INK), room.center)
    return image
