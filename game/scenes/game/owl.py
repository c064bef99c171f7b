"""The owl at the table: on the cards of those whom it helps, and beside the place where it would go."""

from pygame import Rect, Surface, Vector2

from game.computer.owl import load_network
from game.engine.help import Help
from game.i18n import _
from game.play.turn_controller import TurnController
from game.play.turn_phases import AwaitingChoice
from game.scenes.shared.seating.help import change_help, owl_picture
from game.scenes.shared.table.buttons import ToolButton
from game.scenes.shared.table.page import Table
from game.ui.board.offer import Spot
from game.ui.drawing import art
from game.ui.widgets import Control, Widget

HESITATION_SECONDS = 7


class TableOwl:
    def __init__(self, table: Table, turns: TurnController) -> None:
        self._table, self._turns, self._session = table, turns, table.session
        self._has_tool = False
        self._hesitated = 0.0
        self.follow_players()

    def follow_players(self) -> None:
        tabletop, setup = self._table.tabletop, self._session.setup
        levels = {seat: setup.help_at(seat) for seat in setup.rules.seats}
        tabletop.badges = {seat: owl_picture(level) for seat, level in levels.items() if level != "none"}
        if tabletop.badges and not self._has_tool:
            tabletop.tool_count, self._has_tool = tabletop.tool_count + 1, True
            load_network(setup.game, setup.rules)
        tabletop.refresh()

    def change_help(self, seat: int, level: Help) -> None:
        change_help(self._table.app, self._session, seat, level)
        self.follow_players()
        self._turns.follow_help()
        self._table.refresh()

    @property
    def _has_narrowed(self) -> bool:
        return isinstance(self._turns.phase, AwaitingChoice) and self._turns.phase.offered is not None

    @property
    def spares_the_rules(self) -> bool:
        """With much help, a rule about how to find a move would only stand in the way of the moves."""
        return self._has_narrowed and self._level == "much"

    def pick(self, piece: Spot) -> None:
        """Whoever taps a piece that is in hand already has not seen that its places are to be tapped."""
        table = self._table
        was_in_hand = table.choices.picked == piece
        table.pick(piece)
        if was_in_hand and self._has_narrowed and not any(it.is_dragging for it in table.presses.values()):
            self._turns.ask_for_hint()

    def update(self, seconds: float) -> None:
        """With much help, whoever hesitates is shown a place. The other places stay."""
        table, voice = self._table, self._table.app.voice
        # A hint moves the focus, which would pull it away from somebody who is going through the choices.
        is_busy = table.presses or table.shows_focus or voice.serves_screen_reader
        picker = table.choices.picker
        # It would also take a piece that she has picked out of her hand.
        is_lost = picker and not (picker.hinted or picker.selection.is_touched or is_busy)
        is_stuck = is_lost and self.spares_the_rules and self._turns.is_waiting
        self._hesitated = self._hesitated + seconds if is_stuck else 0
        if self._hesitated > HESITATION_SECONDS and not voice.is_speaking:
            self._turns.ask_for_hint()

    def tools(self, spare_places: list[Rect]) -> list[Widget]:
        """While the owl holds moves back, one tap shows them all, and another only the good ones again."""
        turns = self._turns
        if not (isinstance(turns.phase, AwaitingChoice) and turns.owl.has_left_some_out):
            return []
        picture, words = "icons/all_moves", _("Show all moves")
        if turns.owl.shows_all:
            picture, words = owl_picture(self._level), _("Show only good moves")
        return [ToolButton(spare_places[-1], "all_moves", turns.switch_all_moves, picture, spoken=words)]

    @property
    def _level(self) -> Help:
        return self._session.setup.help_at(self._session.match.actor)

    def draw(self, surface: Surface) -> None:
        """The owl sits beside the place or the button that it advises, as the player sees it."""
        table, picker = self._table, self._table.choices.picker
        if not (picker and self._turns.owl.is_helping) or table.replay.busy:
            return
        quarters, size = table.tabletop.quarters_for(), table.screen.px(40)

        def put(picture: str, beside: Vector2, right: float, down: float) -> None:
            image = art.turned(art.picture(picture, size, table.tabletop.colour), quarters)
            at = beside + Vector2(right, down).rotate(90 * quarters) * size
            surface.blit(image, image.get_rect(center=at).clamp(table.screen.rect))

        if spot := picker.hinted_spot:
            size = max(size, round(table.view.camera.unit))
            put(owl_picture(self._level), table.view.camera.point(spot), -0.7, -0.7)
        elif button := self._advised_button():
            middle = Vector2(button.rect.center)
            put("common/tap", middle, 1, 0.7)
            if picker.hinted:
                clear = middle.move_towards(table.screen.rect.center, max(button.rect.size) / 2 + size * 0.7)
                put(owl_picture(self._level), clear, 0, 0)

    def _advised_button(self) -> Control | None:
        """If nothing on the board is on offer, a child who looks there needs a hand to find the button."""
        picker = self._table.choices.picker
        assert picker
        first, *others = picker.offer.options
        is_only_way = self._has_narrowed and not (others or first.target)
        option = first if is_only_way else picker.hinted
        return self._table.control(("button", option.action)) if option else None
