"""Hosts a real game at the table: it is saved, has tools and a pause, and ends on the podium."""

import time
from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface, Vector2

from game.engine.rules import SEATS
from game.i18n import _
from game.play.players import Player
from game.play.session import GameSession
from game.play.turn_controller import TurnController
from game.scenes.game.hand_over import HandOverPage
from game.scenes.game.owl import TableOwl
from game.scenes.game.pause import Pause
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.new_visitor import NEW_VISITOR, new_visitor_button
from game.scenes.shared.notice import show_notices
from game.scenes.shared.seating.help import owl_row
from game.scenes.shared.table.buttons import ToolButton
from game.scenes.shared.table.host import Host
from game.scenes.shared.table.last_turns import last_turn
from game.scenes.shared.table.page import Table
from game.scenes.shared.table.rule_explainer import Explainer
from game.storage.saved_games import SavedGame
from game.ui.board.offer import Spot
from game.ui.input.intents import Command, Intent
from game.ui.widgets import Control, Widget


def start_game(
    app: App, session: GameSession, resumed: SavedGame | None = None, *, throws_at_once: bool = False
) -> Table:
    return Table(app, session, partial(GameHost, resumed, throws_at_once=throws_at_once))


class GameHost(Host):
    tool_keys = (
        "pause",
        "undo",
        "hint",
        "all_moves",
        NEW_VISITOR,
        *(f"{key}_{seat}" for key in ("pause", "again") for seat in SEATS),
    )

    def __init__(self, resumed: SavedGame | None, table: Table, *, throws_at_once: bool) -> None:
        app, session = table.app, table.session
        slot = app.home.saved_games.slot(session.setup.game, resumed)
        self.turns = TurnController(session, table, lambda: app.settings, slot)
        self.turns.on_win = self._keep_result
        self._app, self._table, self._session = app, table, session
        self._explainer = Explainer(app.preferences, session, table.view)
        self._owl = TableOwl(table, self.turns)
        self._is_first_ending, self._throws_at_once = True, throws_at_once
        table.tabletop.tool_count += app.permissions.has_visitors
        table.tabletop.has_pauses = True

    def update(self, seconds: float) -> None:
        self._owl.update(seconds)
        if self._throws_at_once and self.turns.question:
            self._throws_at_once = False
            if throw := self._table.control("throw"):
                throw.action()

    def introduce_question(self) -> None:
        """If the question needs a new rule, that is explained where there is room."""
        table = self._table
        for callout in () if self._owl.spares_the_rules else self._explainer.due():
            if table.callouts.place_for(table.surroundings(callout)):
                table.callouts.current = callout
                self._explainer.note_shown(callout)
                table.play("lesson")
                return

    def on_act(self) -> None:
        self._table.callouts.current = None  # The explanation has done its job.

    def pick(self, piece: Spot) -> None:
        self._owl.pick(piece)

    def touch_board(self, at: Vector2) -> None:
        self._table.touches.touch(at)

    def draw(self, surface: Surface) -> None:
        self._owl.draw(surface)

    # The end

    def _keep_result(self) -> None:
        self._app.home.database.refresh()
        self._is_first_ending = self._app.home.keep_result(self._session, time.time())

    def finish(self) -> None:
        app = self._app
        app.pages.open(routes.Result(self._session, self._table.tabletop, self._is_first_ending))
        if not self._is_first_ending:
            show_notices(app)
        app.on_result(self._session)

    # The tools

    def widgets(self) -> list[Widget]:
        table, turns = self._table, self.turns
        px, layout = table.screen.px, table.tabletop.layout
        pause, *spare, undo, hint = layout.tools
        tools = self._own_pauses() or [ToolButton(pause, "pause", self._pause, "icons/pause")]
        if self._app.permissions.has_visitors:
            tools.append(new_visitor_button(self._app, spare[0], in_a_game=True))
        if turns.can_undo:
            tools.append(ToolButton(undo, "undo", self._undo, "icons/undo", sound="undo"))
        if self._session.setup.people:
            tools.append(ToolButton(hint, "hint", turns.ask_for_hint, "icons/hint", enabled=turns.can_hint))
        sign = table.saving_sign(Rect(0, 0, px(150), px(26)).move_to(midtop=layout.board.midtop))
        return [*tools, *self._owl.tools(spare), *self._faces(), *sign]

    def _own_pauses(self) -> list[Widget]:
        """Round the table each person has their own, so that the pause can face whoever asked for it."""
        return [
            ToolButton(
                card.facing.place(card.pause),
                "pause" if seat == min(self._session.setup.people) else f"pause_{seat}",
                partial(self._pause, seat),
                "icons/pause",
                quarters=card.facing.quarters,
            )
            for seat, card in self._table.tabletop.seats.items()
            if card.pause
        ]

    def _faces(self) -> list[Widget]:
        """A touch on a face plays that player's last turn again."""
        table, steps = self._table, self._session.match.steps
        return [
            Control(
                card.facing.place(card.face),
                f"again_{seat}",
                partial(table.play_again, seat),
                spoken=_("{name}: the last turn again").format(name=table.view.roster.names[seat]),
            )
            for seat, card in table.tabletop.seats.items()
            if self.turns.question and last_turn(steps, seat)
        ]

    def takes(self, intent: Intent) -> bool:
        """The keys for what has no button of its own on the table."""
        match intent:
            case Command("pause" | "back"):
                self._table.play("tap")
                self._pause()
            case Command("rules"):
                self._show_rules(self._table.tabletop.quarters_for())
            case Command("redo") if self._session.can_redo:
                self._redo()
            case _:
                return False
        return True

    def _show_rules(self, quarters: int) -> None:
        self._app.pages.open(routes.Rules(self._table.view.rule_cards, quarters))

    def _pause(self, seat: int | None = None) -> None:
        quarters = self._table.tabletop.quarters_for(seat)
        pause = Pause(
            self._app,
            quarters,
            show_rules=partial(self._show_rules, quarters),
            give_up=self._give_up,
            owls=partial(owl_row, self._app, self._session, self._owl.change_help),
            is_kept=self.turns.slot is not None,
            hand_over=None if self._session.match.winners else partial(self._ask_who_plays_on, quarters),
            redo=self._redo if self._session.can_redo else None,
        )
        self._app.pages.open(pause)

    def _ask_who_plays_on(self, quarters: int) -> None:
        app, seat, players = self._app, self._table.tabletop.card.seat, self._session.setup.players
        app.pages.close()
        app.pages.open(HandOverPage(app, players, seat, self._hand_over, quarters))

    def _hand_over(self, player: Player) -> None:
        self._table.tabletop.animator.clear_card()
        self._table.tabletop.reseat(self._session.setup.with_player(player))
        self.turns.hand_over(player)
        self._owl.follow_players()
        self._table.refresh()

    def _undo(self) -> None:
        self._jump(self.turns.undo, _("Taken back."))

    def _redo(self) -> None:
        self._jump(self.turns.redo, _("Played again."))

    def _jump(self, go: Callable[[], None], words: str) -> None:
        table = self._table
        table.tabletop.animator.clear_card()
        table.talk.about_to_jump(words)
        go()
        table.talk.jumped(table.tabletop.card)

    def _give_up(self) -> None:
        self.turns.give_up()
        self._app.pages.go_home()
