"""Somebody's path: a star for each puzzle that is solved, and the few that are open."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from zlib import crc32

import pygame
from pygame import Rect, Surface

from game.computer.slices import Job
from game.engine.definition import Game
from game.games.catalogue import GAMES
from game.i18n import _
from game.play.appearance import colour_of, face_of
from game.play.players import Player
from game.puzzles.finder import Proved, find
from game.puzzles.path import shipped_path
from game.puzzles.progress import Solved, level_reached, new_number, open_ids
from game.scenes.puzzles.host import start_puzzle
from game.scenes.shared.app import App
from game.scenes.shared.new_visitor import new_visitor_corner
from game.scenes.shared.page import Page
from game.speech.sentences import sentences
from game.ui import text
from game.ui.board.marks import halo
from game.ui.drawing import art, theme
from game.ui.drawing.layout import TOUCH, Screen, cut_left, cut_right, grid
from game.ui.drawing.shapes import disc
from game.ui.drawing.theme import PlayerColour
from game.ui.widgets import Control, ControlState, Picture, Widget
from game.ui.widgets.pager import Pager

_ACROSS, _DOWN = 6, 4
_OF_THE_HARDEST = 0.8


@dataclass
class _Trail(Widget):
    points: list[tuple[int, int]]

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        for start, end in pairwise(self.points):
            pygame.draw.line(surface, theme.CARD, start, end, screen.px(12))


@dataclass
class _Stone(Control):
    number: int
    picture: str | None
    """Without one it shows its number."""
    colour: PlayerColour
    glows: bool

    def draw(self, surface: Surface, screen: Screen, state: ControlState) -> None:
        side, at = min(self.rect.size) * (0.94 if state.pressed else 1), self.rect.center
        if self.glows:
            art.put(surface, halo(round(1.25 * side)), at)
        else:
            art.put(
                surface,
                disc(side * (0.8 if self.enabled else 0.5), theme.GLOW if state.hovered else theme.CARD),
                at,
            )
        if self.picture:
            art.put(surface, art.picture(self.picture, 0.64 * side, self.colour), at)
        else:
            art.put(surface, text.line(str(self.number), screen.px(15), theme.SOFT_INK), at)


class PathPage(Page):
    def __init__(self, app: App, solver: Player) -> None:
        super().__init__(app)
        self._solver = solver
        self._games = [GAMES[it] for it in app.permissions.games if GAMES[it].logic.puzzles]
        self._path = {it.id: it for it in shipped_path() if it.game in self._games}
        self._pager = Pager(self.refresh)
        self._solved: dict[str, Solved] = {}
        self._open: list[str] = []
        self._last_played = 0
        """Its number."""
        self._search: tuple[str, Job[Proved]] | None = None

    @property
    def _stones(self) -> list[str]:
        """The path, and then the new puzzles that are open."""
        return list(dict.fromkeys([*self._path, *self._open]))

    def on_top(self) -> None:
        self._solved = {it.puzzle: it for it in self.app.home.puzzles.solved_by(self._solver.person)}
        self._open = open_ids(self._path, self._solved.values())
        self._turn_to(self._next)

    def _number_of(self, puzzle: str) -> int:
        return (
            list(self._path).index(puzzle) + 1
            if puzzle in self._path
            else len(self._path) + new_number(puzzle)
        )

    def _can_play(self, puzzle: str) -> bool:
        """Where nothing is remembered, a grown-up should not have to begin with counting."""
        return puzzle in self._open or puzzle in self._solved or not self.app.permissions.keeps_data

    @property
    def _next(self) -> str:
        """From the last one on, so that one that was passed over does not keep coming back."""
        unsolved = (it for it in self._stones if self._can_play(it) and it not in self._solved)
        return next((it for it in unsolved if self._number_of(it) >= self._last_played), self._open[0])

    def _turn_to(self, puzzle: str) -> None:
        self.focus, self._pager.page = puzzle, self._stones.index(puzzle) // (_ACROSS * _DOWN)

    def build(self) -> list[Widget]:
        px, solver = self.screen.px, self._solver
        widgets, room = self.sheet(_("Puzzles"))
        head = widgets[-1].rect
        if door := new_visitor_corner(self, widgets):
            widgets += door
        else:
            head.width += px(TOUCH + 16)
            widgets.append(Picture(cut_left(head, px(TOUCH)), face_of(solver), colour_of(solver)))
        shown = self._pager.shown(self._stones, _ACROSS * _DOWN)
        widgets += self._pager.widgets(cut_right(head, px(150)), self.screen)
        across, down = (_DOWN, _ACROSS) if self.screen.portrait else (_ACROSS, _DOWN)
        cells = grid(room, across, down, 0)
        winding = [
            it
            for row in range(down)
            for it in cells[row * across : (row + 1) * across][:: -1 if row % 2 else 1]
        ]
        stones = [self._stone(puzzle, cell) for puzzle, cell in zip(shown, winding, strict=False)]
        return [*widgets, _Trail(room, [it.rect.center for it in stones]), *stones]

    def _stone(self, puzzle: str, cell: Rect) -> _Stone:
        game, solved, is_open = self._game_of(puzzle), self._solved.get(puzzle), puzzle in self._open
        number = self._number_of(puzzle)
        picture = game.graphics.view.piece if self._can_play(puzzle) else None
        if solved:
            picture = "album/star" if solved.unaided else "puzzles/helped"
        elif self._is_looking_for(puzzle):
            picture = "common/thinking"
        name = _("Puzzle {number}").format(number=number) if puzzle in self._path else _("A new puzzle")
        return _Stone(
            cell,
            puzzle,
            partial(self._begin, puzzle),
            number,
            picture,
            colour_of(self._solver),
            glows=is_open,
            enabled=self._can_play(puzzle),
            spoken=sentences(name, game.title, _("Solved!") if solved else None),
        )

    def _game_of(self, puzzle: str) -> Game:
        """The games take turns at the new puzzles."""
        if puzzle in self._path:
            return self._path[puzzle].game
        return self._games[new_number(puzzle) % len(self._games)]

    def _begin(self, puzzle: str) -> None:
        if puzzle in self._path:
            self._play(self._path[puzzle])
        elif not self._is_looking_for(puzzle):
            game, level = self._game_of(puzzle), level_reached(list(self._solved.values()))
            # Those that are as hard as a game's hardest take too long to find while somebody waits.
            hardest = max((it.difficulty for it in self._path.values() if it.game is game), default=level)
            self._search = (
                puzzle,
                Job(find(game, min(level, _OF_THE_HARDEST * hardest), crc32(puzzle.encode()))),
            )
            self._turn_to(puzzle)

    def _play(self, proved: Proved) -> None:
        self._last_played, self._search = self._number_of(proved.id), None
        self.app.pages.open(start_puzzle(self.app, proved, self._solver, self._go_on))

    def _go_on(self) -> None:
        self.app.pages.close()
        self._begin(self._next)

    # A new puzzle is found between frames.

    def _is_looking_for(self, puzzle: str) -> bool:
        return self._search is not None and self._search[0] == puzzle

    @property
    def what_to_tap(self) -> str:
        return "" if self._solved else _("Tap one that glows.")

    @property
    def speech(self) -> str:
        return _("Let me think…") if self._search else super().speech

    @property
    def needs_frames(self) -> bool:
        return self._search is not None or super().needs_frames

    @property
    def skips_frame_wait(self) -> bool:
        return self._search is not None

    def update(self, seconds: float) -> None:
        if self._search and self._search[1].work():
            puzzle, job = self._search
            assert job.result
            self._play(replace(job.result, id=puzzle))
