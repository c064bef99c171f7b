"""Hosts a real game at the table: it is saved, has tools and a pause, and ends on the podium."""

import time
from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from game.i18n import _
from game.play.players import Player
from game.play.session import GameSession
from game.play.turn_controller import TurnController
from game.scenes.game.hand_over import HandOverPage
from game.scenes.game.pause import Pause
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.notice import show_notices
from game.scenes.shared.table.buttons import mute_button
from game.scenes.shared.table.host import Host
from game.scenes.shared.table.page import Table
from game.scenes.shared.table.rule_explainer import Explainer
from game.storage.saved_games import SavedGame
from game.ui.board.offer import Spot
from game.ui.widgets import Button, Widget


def start_game(app: App, session: GameSession, resumed: SavedGame | None = None) -> Table:
    return Table(app, session, partial(GameHost, resumed))


class GameHost(Host):
    tool_keys = ("pause", "rules", "mute", "undo", "redo", "hint")

    def __init__(self, resumed: SavedGame | None, table: Table) -> None:
        app, session = table.app, table.session
        slot = app.home.saved_games.slot(session.setup.game, resumed)
        self.turns = TurnController(session, table, lambda: app.settings, slot)
        self.turns.on_win = self._keep_result
        self._app, self._table, self._session = app, table, session
        self._explainer = Explainer(app.preferences, session, table.view)
        self._is_first_ending = True

    def introduce_question(self) -> None:
        """If the question needs a new rule, that is explained where there is room."""
        table = self._table
        for callout in self._explainer.due():
            if table.callouts.place_for(table.surroundings(callout)):
                table.callouts.current = callout
                self._explainer.note_shown(callout)
                table.play("lesson")
                return

    def on_act(self) -> None:
        self._table.callouts.current = None  # The explanation has done its job.

    def pick(self, piece: Spot) -> None:
        self._table.pick(piece)

    def touch_board(self, at: Vector2) -> None:
        self._table.touches.touch(at)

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
        table, turns, setup = self._table, self.turns, self._session.setup
        px, layout = table.screen.px, table.tabletop.layout
        pause, rules, mute, undo, redo, hint = layout.tools
        tools: list[Widget] = [
            Button(pause, "pause", self._pause, "icons/pause"),
            Button(rules, "rules", self._show_rules, "icons/rules"),
            mute_button(mute, self._app.preferences),
        ]
        if setup.people and (setup.take_back or setup.real_dice):
            tools += [
                Button(undo, "undo", self._undo, "icons/undo", enabled=turns.can_undo, sound="undo"),
                Button(redo, "redo", self._redo, "icons/redo", enabled=self._session.can_redo),
            ]
        if setup.people:
            tools.append(Button(hint, "hint", turns.ask_for_hint, "icons/hint", enabled=turns.can_hint))
        return [*tools, *table.saving_sign(Rect(0, 0, px(150), px(26)).move_to(midtop=layout.board.midtop))]

    def _show_rules(self) -> None:
        tabletop = self._table.tabletop
        self._app.pages.open(routes.Rules(tabletop.view.rule_cards, tabletop.quarters_for()))

    def _pause(self) -> None:
        quarters, is_kept = self._table.tabletop.quarters_for(), self.turns.slot is not None
        hand_over = None if self._session.match.winners else self._ask_who_plays_on
        self._app.pages.open(Pause(self._app, self._give_up, quarters, is_kept=is_kept, hand_over=hand_over))

    def _ask_who_plays_on(self) -> None:
        app, tabletop, players = self._app, self._table.tabletop, self._session.setup.players
        app.pages.close()
        app.pages.open(
            HandOverPage(app, players, tabletop.card.seat, self._hand_over, tabletop.quarters_for())
        )

    def _hand_over(self, player: Player) -> None:
        self._table.tabletop.animator.clear_card()
        self._table.tabletop.reseat(self._session.setup.with_player(player))
        self.turns.hand_over(player)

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
