"""Hosts a puzzle at the table: it shows the goal and the given throws, and takes a wrong try back."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from game.board_files.read_write import classic_board
from game.engine.actions import Throw
from game.engine.events import TurnLost
from game.engine.match import Position
from game.engine.puzzles import SOLVER, STAR
from game.family.stickers import AnySticker
from game.i18n import _
from game.play.players import COLOURS, Player
from game.play.puzzle_controller import PuzzleController
from game.play.session import GameSession, Setup
from game.play.turn_phases import AwaitingThrow, Over
from game.puzzles.finder import Proved
from game.puzzles.progress import Solved
from game.puzzles.solver import maker_of
from game.scenes.puzzles.widgets import GivenThrow, goal_picture
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.new_visitor import NEW_VISITOR, new_visitor_button
from game.scenes.shared.podium.earned_stickers import stickers_for_puzzle
from game.scenes.shared.sticker_widgets import StickerCard
from game.scenes.shared.table.buttons import ToolButton
from game.scenes.shared.table.host import Host
from game.scenes.shared.table.open_card import CardContent
from game.scenes.shared.table.page import Table
from game.speech.sentences import sentences
from game.ui.board.caption import Caption
from game.ui.board.offer import Spot
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, cut_bottom, grid, padded
from game.ui.input.intents import Command, Intent
from game.ui.widgets import Button, Control, Label, Panel, Picture, Widget

_SECONDS_TO_SEE_WHY = 1.6


def start_puzzle(app: App, proved: Proved, solver: Player, go_on: Callable[[], None]) -> Table:
    game, puzzle = proved.game, proved.puzzle
    # Blue and red stand out best, against the lawn and from each other.
    colour = next(it for it in ("Blue", *COLOURS) if it != solver.colour)
    players = (solver, *(Player(seat, "easy", colour) for seat in puzzle.seats if seat != SOLVER))
    setup = Setup(game, classic_board(game), players, dict.fromkeys(puzzle.house_rules, True), seed=0)
    setup.rules.keep_turn_with(SOLVER)
    return Table(app, GameSession(setup, Position(puzzle.state)), partial(PuzzleHost, proved, go_on))


class PuzzleHost(Host):
    tool_keys = ("leave", "undo", "hint", "goal", "next", NEW_VISITOR)
    turns: PuzzleController

    def __init__(self, proved: Proved, go_on: Callable[[], None], table: Table) -> None:
        self.turns = PuzzleController(table.session, table, lambda: table.app.settings, proved)
        self.turns.on_win = self._keep_solved
        self._table, self._app, self._proved, self._go_on = table, table.app, proved, go_on
        self._goal = proved.puzzle.goal
        self._kind = maker_of(proved.game).goals[self._goal.kind]
        self._seconds_left = 0.0
        """Until a wrong try goes back."""
        self._stickers: list[AnySticker] = []
        tabletop = table.tabletop
        tabletop.is_solitaire, tabletop.animator.rolls_dice = True, False
        tabletop.tool_count += self._app.permissions.has_visitors
        if self._goal.kind == STAR:
            tabletop.star = table.view.spot_of(self._goal.number)

    # A try

    @property
    def task(self) -> str:
        return "" if self.turns.has_chosen else self._goal_aloud

    def phase_changed(self) -> None:
        turns, tabletop = self.turns, self._table.tabletop
        if isinstance(turns.phase, AwaitingThrow) and (hinted := turns.phase.hinted):
            self._table.focus = ("throw", self._unused(hinted.faces)[0])
            self._app.voice.say(sentences(_("Try this."), _dice(hinted.faces)))
        elif turns.is_done:
            tabletop.animator.stop_hurrying()
            tabletop.star, self._table.focus = None, "next"
            if not self._stickers:  # Its card would cut the word off.
                self._app.voice.say_next(_("Solved!"))
        elif isinstance(turns.phase, Over):
            tabletop.animator.stop_hurrying()
            self._seconds_left, words = _SECONDS_TO_SEE_WHY, _("Not quite. Once more!")
            if not any(isinstance(it, TurnLost) for it in turns.last_events):  # That says why by itself.
                tabletop.prompt = CardContent(SOLVER, Caption("icons/rematch", words))
            self._app.voice.say_next(words)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._table.tabletop.animator.confetti < 1:
            self._table.tabletop.star = None  # The piece has arrived, and takes it.

    def finish(self) -> None:
        """A new sticker is shown. A wrong try goes back, and sooner after a tap."""
        if self._stickers:
            self._show_sticker()
        elif not self.turns.is_solved and (self._seconds_left <= 0 or self._table.tabletop.animator.hurried):
            self._table.play("undo")
            self._begin_again()

    def _show_sticker(self) -> None:
        self._app.pages.open(
            StickerCard(self._app, self._stickers.pop(), self._table.tabletop.colour, True, 0)
        )

    def _leave(self) -> None:
        """Whoever leaves during the cheering still gets to see their sticker."""
        self._app.pages.close()
        if self._stickers:
            self._show_sticker()

    def _begin_again(self) -> None:
        self._table.tabletop.animator.clear_card()
        self._table.tabletop.animator.stop_hurrying()
        self.turns.go_back()

    def _keep_solved(self) -> None:
        proved, person = self._proved, self._table.session.setup.player(SOLVER).person
        store, unaided = self._app.home.puzzles, not self.turns.had_hint
        is_first_time = all(it.puzzle != proved.id for it in store.solved_by(person))
        store.add(Solved(person, proved.id, proved.game.name, proved.difficulty, unaided))
        self._stickers = stickers_for_puzzle(self._app, person) if is_first_time else []

    # The picture

    @property
    def _goal_words(self) -> str:
        return _(self._kind.words).format(number=self._goal.number)

    @property
    def _goal_aloud(self) -> str:
        """A screen reader cannot see the star or the dice."""
        if not self._app.voice.serves_screen_reader:
            return self._goal_words
        session = self._table.session
        describer = self._proved.game.logic.describer(session.setup.rules, self._table.view.roster.names)
        star = describer.way_to(session.match.state, self._goal.number) if self._goal.kind == STAR else None
        return sentences(self._goal_words, star, *map(_dice, self.turns.left))

    def widgets(self) -> list[Widget]:
        table, turns = self._table, self.turns
        px, layout = table.screen.px, table.tabletop.layout
        leave, undo, hint, *door = layout.tools
        tools = [
            ToolButton(leave, "leave", self._leave, "icons/back", spoken=_("Back")),
            *(new_visitor_button(self._app, it, in_a_game=True) for it in door),
            *table.saving_sign(Rect(0, 0, px(150), px(26)).move_to(midtop=layout.board.midtop)),
        ]
        if turns.is_done:
            room = padded(layout.spare, px(12))
            return [
                Button(layout.spare, "next", self._go_on, style="primary", spoken=_("Next puzzle")),
                Label(cut_bottom(room, px(36)), _("Next puzzle"), 18, theme.WHITE, bold=True),
                Picture(padded(room, px(12)), "icons/forward", theme.WHITE),
                *tools,
            ]
        return [
            *self._goal_panel(layout.spare),
            *tools,
            ToolButton(
                undo,
                "undo",
                self._begin_again,
                "icons/rematch",
                enabled=turns.has_chosen and not turns.is_solved,
                sound="undo",
                spoken=_("Once more"),
            ),
            ToolButton(hint, "hint", turns.ask_for_hint, "icons/hint", enabled=turns.can_hint),
        ]

    def _goal_panel(self, panel: Rect) -> list[Widget]:
        """The goal and, if there is more than one, the throws."""
        table, throws = self._table, self._proved.puzzle.throws
        px, room = table.screen.px, padded(panel, table.screen.px(3))
        dice: list[Widget] = []
        if len(throws) > 1:
            most_across = 1 if len(throws[0]) > 1 else 2 if len(throws) == 4 else 3
            across, down = min(len(throws), most_across), -(-len(throws) // most_across)
            tray = cut_bottom(room, down * px(TOUCH) if down > 1 else px(72))
            dice = [
                self._throw(index, cell)
                for index, cell in enumerate(grid(tray, across, down, 0)[: len(throws)])
            ]
        say = Control(
            Rect(room), "goal", lambda: self._app.voice.say(self._goal_aloud), spoken=self._goal_aloud
        )
        room = padded(room, px(5))
        words = (
            [Label(cut_bottom(room, px(36)), self._goal_words, 14, bold=True)] if room.height > px(76) else []
        )
        count = self._goal.number if self._kind.shows_number else 1
        picture = goal_picture(room, table.view.piece, self._kind.picture, count, table.tabletop.colour)
        return [Panel(panel), *picture, *words, *dice, say]

    def _throw(self, index: int, cell: Rect) -> GivenThrow:
        phase, faces = self.turns.phase, self._proved.puzzle.throws[index]
        unused = self._unused(faces)
        is_open = isinstance(phase, AwaitingThrow) and index in unused
        hinted = phase.hinted if isinstance(phase, AwaitingThrow) else None
        is_hinted = hinted == Throw(faces) and index == unused[0]
        return GivenThrow(
            cell,
            ("throw", index),
            partial(self.turns.answer, Throw(faces)),
            faces,
            is_used=index not in unused,
            glows=is_open and (is_hinted or not hinted),
            is_hinted=is_hinted,
            colour=self._table.tabletop.colour,
            enabled=is_open,
            sound=None,
            spoken=_dice(faces),
        )

    def _unused(self, faces: tuple[int, ...]) -> list[int]:
        """Where the throws with these faces lie that are left. Of two alike, the first goes first."""
        places = [index for index, it in enumerate(self._proved.puzzle.throws) if it == faces]
        return places[len(places) - self.turns.left.count(faces) :]

    # Input

    def takes(self, intent: Intent) -> bool:
        match intent:
            case Command("pause" | "back"):
                self._leave()
            case Command("rules"):
                self._app.pages.open(routes.Rules(self._table.view.rule_cards))
            case _:
                return False
        return True

    def pick(self, piece: Spot) -> None:
        self._table.pick(piece)

    def touch_board(self, at: Vector2) -> None:
        self._table.touches.touch(at)


def _dice(faces: tuple[int, ...]) -> str:
    return _("Dice: {faces}").format(faces=", ".join(map(str, faces)))
