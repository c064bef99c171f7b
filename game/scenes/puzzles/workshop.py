"""What there is to do alone: solve puzzles, as one of the family, or make a board."""

from functools import partial
from pathlib import Path

from pygame import Rect

from game.engine.definition import Board, Game
from game.engine.puzzles import SOLVER
from game.games.catalogue import GAMES
from game.i18n import _
from game.play.players import COLOURS, Player
from game.scenes.puzzles.path_page import PathPage
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.boards.choice import BoardChoice, remembered_choice, setting_for
from game.scenes.shared.page import Page
from game.scenes.shared.seating.face_buttons import by_name, face_button
from game.speech.sentences import sentences
from game.storage.drawn_boards import DrawnBoards
from game.ui.drawing.layout import TOUCH, cut_bottom, cut_left, cut_right, cut_top, grid, padded
from game.ui.widgets import Button, Label, Picture, Widget
from game.ui.widgets.pager import Pager

GUEST_PLAYER = Player(SOLVER, "human", COLOURS[0])
_FACES_ON_A_PAGE = 6


def open_workshop(app: App) -> Page:
    """Visitors have no people to choose from and make no boards, so they go straight to the puzzles."""
    return Workshop(app) if app.permissions.keeps_data else PathPage(app, GUEST_PLAYER)


class Workshop(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pager = Pager(self.refresh)

    @property
    def what_to_tap(self) -> str:
        return _("Puzzles are at the top. Below them you can make your own board.")

    def build(self) -> list[Widget]:
        widgets, room = self.sheet(_("Workshop"))
        puzzles = cut_top(room, room.height // 2, self.screen.px(8))
        return [*widgets, *self._puzzles(puzzles), *self._boards(room)]

    def _heading(self, room: Rect, picture: str, words: str) -> tuple[list[Widget], Rect]:
        line = cut_top(room, self.screen.px(TOUCH), self.screen.px(4))
        sign = Picture(padded(cut_left(line, line.height, self.screen.px(4)), self.screen.px(4)), picture)
        return [sign, Label(line, words, 20, bold=True, centred=False)], line

    def _puzzles(self, room: Rect) -> list[Widget]:
        px, people = self.screen.px, by_name(self.app.people.everybody)
        if not people:
            action = partial(self._open_path, GUEST_PLAYER)
            inside = padded(room, px(12))
            return [
                Button(room, ("solver", ""), action, spoken=_("Puzzles")),
                Label(cut_bottom(inside, px(36)), _("Puzzles"), 24, bold=True),
                Picture(inside, "puzzles/piece"),
            ]
        widgets, line = self._heading(room, "puzzles/piece", _("Puzzles"))
        solvers = [
            *(Player(SOLVER, "human", it.colour, it.name, it.id, it.face) for it in people),
            GUEST_PLAYER,
        ]
        shown = self._pager.shown(solvers, _FACES_ON_A_PAGE)
        down = 2 if self.screen.portrait else 1
        for solver, cell in zip(shown, grid(room, _FACES_ON_A_PAGE // down, down, px(8)), strict=False):
            button = face_button(cell, ("solver", solver.person), partial(self._open_path, solver), solver)
            if solver is GUEST_PLAYER:
                button.picture, button.label, button.spoken = "common/guest", _("Guest"), ""
            widgets.append(button)
        return widgets + self._pager.widgets(cut_right(line, px(150)), self.screen)

    def _open_path(self, solver: Player) -> None:
        self.app.pages.open(PathPage(self.app, solver))

    def _boards(self, room: Rect) -> list[Widget]:
        px, words = self.screen.px, _("Make my own board")
        widgets, _line = self._heading(room, "editor/pencil", words)
        games = [it for it in GAMES.values() if it.graphics.editor]
        across, down = (1, len(games)) if self.screen.portrait else (len(games), 1)
        for game, cell in zip(games, grid(room, across, down, px(8)), strict=True):
            inside = padded(cell, px(10))
            widgets += [
                Button(
                    cell, ("make", game.name), partial(self._make, game), spoken=sentences(words, game.title)
                ),
                Picture(cut_right(inside, inside.width // 3), "editor/pencil"),
                Picture(inside, f"{game.name}/box"),
            ]
        return widgets

    def _make(self, game: Game) -> None:
        """A board that was left unfinished comes back, and the last finished one is on offer."""
        app = self.app
        boards = DrawnBoards(game, app.home.database, app.writer)
        house_rules = app.settings.house_rules.get(game.name, {})
        opener = routes.EditorOpener(house_rules, partial(self._editor_closed, game))
        if drafts := boards.unfiled():
            app.pages.open(routes.EditBoard(boards, drafts[0], opener))
        else:
            own = boards.latest_file()
            chosen = remembered_choice(game, setting_for(own) if own else "")
            app.pages.open(routes.NewBoard(boards, (chosen.path, chosen.board), opener))

    def _editor_closed(self, game: Game, path: Path | None, to_play: Board | None) -> None:
        if to_play:
            self.app.pages.open(routes.SetUp(game, BoardChoice(to_play, path or Path(), is_drawn=True)))
