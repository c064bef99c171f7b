"""One choice of a finished game on the board: the move that was played and, beside it, a better one."""

from dataclasses import replace

from pygame import Rect, Surface, Vector2
from pygame.transform import smoothscale_by

from game.computer.coach import Choice
from game.computer.hints import reason_for
from game.i18n import _
from game.play.session import GameSession
from game.scenes.shared.app import App
from game.scenes.shared.page import Page
from game.scenes.shared.table.last_turns import latest_move
from game.scenes.shared.table.open_card import CardContent
from game.scenes.shared.table.tabletop import Tabletop
from game.speech.sentences import sentences
from game.ui.board.caption import Caption
from game.ui.board.marks import Marks
from game.ui.board.offer import Option, Selection
from game.ui.drawing import art, theme
from game.ui.drawing.layout import TOUCH, columns, cut_bottom, cut_left, padded
from game.ui.drawing.shapes import disc
from game.ui.drawing.surfaces import opaque
from game.ui.widgets import Button, Label, Panel, Picture, Widget

_BAR = TOUCH + 10
_SQUARES_AROUND = 3
_PLAYED, _BETTER = "common/tap", "common/bulb"


class ChoicePage(Page):
    def __init__(self, app: App, session: GameSession, choice: Choice, *, with_better: bool) -> None:
        super().__init__(app)
        setup, steps = session.setup, session.match.steps
        self._shown = {_PLAYED: choice.played} | ({_BETTER: choice.best} if with_better else {})
        top = Tabletop(self, app.preferences, setup, steps[choice.step].before, steps[: choice.step])
        self.tabletop, top.bar_height = top, _BAR
        top.last_move = latest_move([steps[choice.step]], top.view) if with_better else None
        self._lit = _BETTER if with_better else _PLAYED
        reason = reason_for(setup.game, setup.rules, top.state, self._shown[self._lit])
        self.caption = Caption(_BETTER if with_better else "common/good_move", reason)
        self._offer = top.view.offer(top.state, list(setup.rules.choices(top.state)))
        top.prompt = CardContent(top.card.seat, self.caption, self._offer.dice)

    @property
    def _options(self) -> dict[str, Option]:
        """By the picture that marks each."""
        options = {it.action: it for it in self._offer.options}
        return {picture: options[action] for picture, action in self._shown.items()}

    @property
    def speech(self) -> str:
        return sentences(
            *(self._words(picture, option) for picture, option in self._options.items()), self.caption.text
        )

    def _words(self, picture: str, option: Option) -> str:
        words = _("Your move") if picture == _PLAYED else _("Try this next time")
        return f"{words} ({option.button.text})" if option.button else words

    def build(self) -> list[Widget]:
        px, colour = self.screen.px, self.tabletop.colour
        bar = cut_bottom(self.screen.rect, px(_BAR))
        room = padded(bar, px(5))
        widgets: list[Widget] = [
            Panel(bar),
            Button(cut_left(room, px(TOUCH), px(10)), "back", self.back, "icons/back"),
        ]
        for (picture, option), cell in zip(
            self._options.items(), columns(room, len(self._shown), px(6)), strict=True
        ):
            widgets.append(Picture(cut_left(cell, px(40), px(4)), picture, colour))
            widgets.append(Label(cell, self._words(picture, option), 18, bold=True, centred=False))
        return widgets

    def close_up(self, size: tuple[int, int]) -> Surface:
        """The part of the board where it happened."""
        whole = opaque(self.screen.size)
        self.draw_ground(whole)
        camera, board = self.tabletop.view.camera, self.tabletop.layout.board.clip(whole.get_rect())
        spots = (spot for it in self._options.values() for spot in (*it.pieces[:1], *it.marked_spots))
        first, *others = [camera.square(it, _SQUARES_AROUND) for it in spots] or [board]
        move = first.unionall(others).clip(board)
        zoom = max(1, move.width / size[0], move.height / size[1])
        part = Rect(0, 0, size[0] * zoom, size[1] * zoom).move_to(center=move.center).clamp(board).clip(board)
        return smoothscale_by(whole.subsurface(part), 1 / zoom)

    def draw_ground(self, surface: Surface) -> None:
        self.tabletop.draw(surface, self._draw_choice)

    def _draw_choice(self, surface: Surface) -> None:
        view, colour, options = self.tabletop.view, self.tabletop.colour, self._options
        camera = view.camera
        marks = Marks(surface, camera, colour, view.piece, invites=False)
        lit = options[self._lit]
        selection = Selection(
            replace(self._offer, options=(lit,)), next(iter(lit.pieces), None), is_touched=True
        )
        view.mark_under(marks, selection)
        view.draw_pieces(surface)
        view.mark_over(marks, selection)
        size = max(camera.unit * 0.7, self.screen.px(30))
        for side, (picture, option) in zip((-1, 1), options.items(), strict=False):
            if option.target:
                at = camera.point(option.target) + Vector2(side * 0.75, -0.75) * size
                at = Vector2(Rect(0, 0, size, size).move_to(center=at).clamp(self.tabletop.area).center)
                art.put(surface, disc(size, theme.WHITE, theme.INK, size * 0.06), at)
                art.put(surface, art.picture(picture, size * 0.78, colour), at)
