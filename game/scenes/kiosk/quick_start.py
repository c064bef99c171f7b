"""A visitor's way into a game: who plays, the lesson, and one big die that begins it."""

from functools import partial

from pygame import Rect

from game.engine.definition import Game
from game.engine.rules import DEFAULT_SEATS, SEATS
from game.i18n import _
from game.play.appearance import colour_of
from game.play.lesson_script import lesson_path
from game.play.players import Player
from game.play.session import GameSession, Setup
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.boards.choice import BoardAndRules, remembered_choice
from game.scenes.shared.new_visitor import new_visitor_corner
from game.scenes.shared.page import Page
from game.scenes.shared.seating.face_buttons import face_button
from game.scenes.shared.seating.help import owl_button
from game.scenes.shared.seating.seating import Seating
from game.scenes.shared.table.rule_explainer import lesson_mark, remember_explained
from game.ui.board.marks import halo
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, columns, cut_bottom, cut_left, cut_right, grid, padded
from game.ui.widgets import Button, Image, Label, Panel, Picture, Widget


class QuickStart(Page):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game = game
        self.focus = "start"

    def on_top(self) -> None:
        self.seating = Seating(self.app.people, self.app.settings.players)

    @property
    def what_to_tap(self) -> str:
        return _("Tap the die to play, or the big owl to learn how.")

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if not (self.dirty or self.presses):
            self.app.pages.load_table()  # While the visitor looks, so that the game comes quickly.

    def build(self) -> list[Widget]:
        px, portrait = self.screen.px, self.screen.portrait
        widgets, room = self.sheet(self._game.title)
        if self.app.settings.players:  # They may be the last visitor's.
            widgets += new_visitor_corner(self, widgets)
        foot = cut_bottom(room, px(170), px(16))
        table = self.seating.table
        count = min(len(table) + 1, len(SEATS))
        if portrait:
            cells = grid(room, 2, 2, px(10))
        else:
            cells = columns(room.inflate(min(0, count * px(185) - room.width), 0), count, px(10))
        for player, cell in zip(table, cells, strict=False):
            widgets += self._chair(player, cell)
        if len(table) < count:
            place = padded(cells[len(table)], px(24))
            widgets.append(Button(place, "guest", self.seating.add_guest, "common/new_person", _("Me too")))
        return widgets + self._foot(foot)

    def _chair(self, player: Player, cell: Rect) -> list[Widget]:
        px, seating, seat = self.screen.px, self.seating, player.seat
        room = padded(cell, px(6))
        owl, leave = columns(cut_bottom(room, px(TOUCH + 4), px(4)), 2, px(4))
        face = face_button(room, ("chair", seat), partial(seating.next_face, seat), player)
        widgets = [Panel(cell, colour_of(player).light), face]
        if player.kind == "human":
            widgets.append(owl_button(self.app, owl, player, partial(seating.change_help, seat)))
        if len(seating.players) > min(DEFAULT_SEATS):
            words = _("Take out: {who}").format(who=face.spoken)
            widgets.append(
                Button(leave, ("leave", seat), partial(seating.take_out, seat), "icons/close", spoken=words)
            )
        return widgets

    def _foot(self, room: Rect) -> list[Widget]:
        px = self.screen.px
        side = room.width // 4
        learn, more = cut_left(room, side, px(12)), cut_right(room, side, px(12))
        face = padded(room, px(6))
        widgets: list[Widget] = [
            Button(room, "start", self._play, style="primary", spoken=_("Play")),
            Label(cut_bottom(face, px(36)), _("Play"), 26, theme.WHITE, bold=True),
            Image(face, halo(face.height)),
            Picture(padded(face, face.height // 5), "common/unthrown"),
            Button(cut_bottom(more, px(84)), "more", self._set_up_more, "icons/more", _("More")),
        ]
        if lesson_path(self._game).exists():
            owl = Button(learn, "learn", self._learn, "common/owl", _("Show me"), tint=theme.NOBODYS_COLOUR)
            widgets.insert(0, owl)
        return widgets

    def _session(self) -> GameSession:
        app, game, settings = self.app, self._game, self.app.settings
        app.preferences.change(players=self.seating.table)
        choice = remembered_choice(game, settings.boards.get(game.name, ""))
        chosen = BoardAndRules(game, choice, settings.house_rules.get(game.name, {}))
        ways = {"take_back": settings.take_back, "real_dice": settings.real_dice}
        return GameSession(Setup(game, chosen.board, self.seating.table, chosen.house_rules, **ways))

    def _play(self) -> None:
        self.app.pages.go(routes.Play(self._session(), throws_at_once=True))

    def _learn(self) -> None:
        self.app.pages.open(routes.Lesson(self._session()))

    def _set_up_more(self) -> None:
        remember_explained(self.app.preferences, lesson_mark(self._game))  # This page has offered the lesson.
        # The default guest, if untouched, still gives way there to the first face that is tapped.
        if self.seating.table != Seating(self.app.people, self.app.settings.players).table:
            self.app.preferences.change(players=self.seating.table)
        self.app.pages.open(routes.SetUp(self._game))
