"""The podium's page. Its buttons come only when the ceremony is over and all hands are still."""

from dataclasses import replace

from pygame import Rect, Surface

from game.game_session import GameSession
from game.i18n import _
from game.scenes.game_page.page import GamePage
from game.scenes.page import Dialog
from game.scenes.replay import Replay
from game.scenes.result.ceremony import Ceremony
from game.scenes.result.details import Details
from game.scenes.result.drumming import Drumming
from game.scenes.result.entrants import entrants_of, headline
from game.scenes.result.podium import FLOOR, Podium
from game.speech.sentences import sentences
from game.store.settings import PACE
from game.ui.beat import Beat
from game.ui.intents import Confirm, Cycle, Intent, Steer
from game.ui.layout import TOUCH, cut_bottom, cut_left, cut_right
from game.ui.timeline import Timeline
from game.ui.widgets import Button, Control, Picture, Widget

_HURRY = 6


class Result(Dialog):
    def __init__(self, board: GamePage, session: GameSession) -> None:
        """`board` is the page beneath, which shows the end of the game."""
        winner = min(session.match.winners, key=lambda seat: seat not in session.setup.people)
        super().__init__(board.app, board.quarters_for(winner))
        self.session = session
        self.entrants = entrants_of(session, board.view)
        self._board = board
        self._podium: tuple[object, Podium] | None = None
        self._timeline = Timeline(self._on_beat)
        self._begin()

    def _begin(self) -> None:
        settings = self.app.settings
        self.ceremony = Ceremony()
        self.focus = None
        self._drumming = Drumming(self.clock)
        self._has_buttons = self._is_hurried = False
        self._board_picture: Surface | None = None
        pace = PACE[settings.speed]
        beats = self.ceremony.beats(max(len(it.standing.winnings) for it in self.entrants))
        self._timeline.motion = not settings.reduced_motion
        self._timeline.start(
            replace(it, seconds=it.seconds * pace, sound=it.sound if pace else None) for it in beats
        )
        self.refresh()

    @property
    def speech(self) -> str:
        """A screen reader is told the points and the keys too, which the podium only paints."""
        words = [headline(self.entrants)]
        if self.app.voice.serves_screen_reader:
            words += [f"{it.name}: {it.standing.text}" for it in self.entrants]
            words.append(_("The arrow keys lead to the buttons."))
        return sentences(*words)

    # Time

    @property
    def needs_frames(self) -> bool:
        return not self._has_buttons

    def update(self, seconds: float) -> None:
        if self._timeline.busy:
            self._timeline.advance(seconds * (_HURRY if self._is_hurried else 1))
            self.dirty = True
        elif not self._has_buttons and self._drumming.has_stopped:
            self._has_buttons = True
            self.refresh()

    def _on_beat(self, beat: Beat) -> None:
        if beat.sound and not self._is_hurried:
            self.play(beat.sound)

    # The picture

    def draw_behind(self, surface: Surface) -> None:
        if self.ceremony.stage < 1:
            if not self._board_picture or self._board_picture.size != surface.size:
                self._board_picture = Surface(surface.size, 0, surface)
                self._board.draw_ground(self._board_picture)
            surface.blit(self._board_picture)
        else:
            self._board_picture = None
        if not self._podium or self._podium[0] != self.screen:
            locate = self._board.view.camera.point
            self._podium = (
                self.screen,
                Podium(self.entrants, headline(self.entrants), self.screen, self.facing, locate),
            )
        self._podium[1].draw(surface, self.ceremony)

    @property
    def _button_row(self) -> Rect:
        px = self.screen.px
        floor = cut_bottom(self.screen.rect, px(FLOOR - 4))
        return floor.inflate(min(-px(16), px(560) - floor.width), -px(14))

    def build(self) -> list[Widget]:
        if not self._has_buttons:
            return []
        px, row = self.screen.px, self._button_row
        side = row.width * 27 // 100
        menu, details = cut_left(row, side, px(10)), cut_right(row, side, px(10))
        widgets: list[Widget] = [
            Button(menu, "menu", self.back, "icons/home", _("Menu")),
            Button(row, "rematch", self._rematch, "icons/rematch", _("Rematch"), style="primary", size=21),
            Button(details, "details", self._show_details, "icons/chart", _("More")),
        ]
        if self.shows_focus and self.focus is None:
            keys = Rect(0, 0, px(54), px(36)).move_to(midbottom=(row.centerx, row.top + px(12)))
            widgets.append(Picture(keys, "common/arrow_keys"))
        return widgets

    # Input

    @property
    def focused(self) -> Control | None:
        """Enter alone leads nowhere, however slowly it is repeated. An arrow has to pick a button first."""
        return self.control(self.focus)

    def take(self, intent: Intent) -> None:
        if not self._has_buttons:
            reach = 2 * self.screen.px(TOUCH)
            self._is_hurried |= self._drumming.notice(intent, self._button_row.inflate(reach, reach))
        elif self.focus is None and isinstance(intent, Confirm | Steer | Cycle):
            self.shows_focus, self.focus = True, None if isinstance(intent, Confirm) else "rematch"
            self.refresh()
        else:
            super().take(intent)

    def back(self) -> None:
        self.app.pages.go_home()

    def _rematch(self) -> None:
        from game.scenes.table import Table  # The table imports this page.

        self.app.pages.go(Table(self.app, GameSession(self.session.setup.rematch())))

    def _show_details(self) -> None:
        self.app.pages.open(Details(self.app, self.session, self.entrants, self._watch, self.quarters))

    def _watch(self) -> None:
        def come_back() -> None:
            self.app.pages.close()
            self._begin()

        self.app.pages.close()
        self.app.pages.open(Replay(self.app, self.session, come_back))
