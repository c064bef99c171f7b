"""The questions before and after a lesson. Each has two big pictures, and the voice says which is which."""

from collections.abc import Callable

from pygame import Rect

from game.engine.help import Help
from game.i18n import _
from game.play.appearance import colour_of
from game.play.players import Player
from game.play.session import GameSession, Setup
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.scenes.shared.seating.help import change_help, owl_row
from game.scenes.shared.table.rule_explainer import lesson_mark, remember_explained
from game.speech.sentences import sentences
from game.ui.drawing import theme
from game.ui.drawing.layout import Screen, columns, cut_bottom, cut_top, padded, rows
from game.ui.widgets import Button, Label, Panel, Picture, Style, Widget

TEACHER = "common/owl"


def learner_of(setup: Setup) -> Player:
    return next((it for it in setup.players if it.seat in setup.people), setup.players[0])


class _LearnOrPlay(Dialog):
    def __init__(self, app: App, session: GameSession, learn: Callable[[], None]) -> None:
        super().__init__(app)
        self._session = session
        self._learn = learn

    def _choice(self, title: str, learn: str, play: str, advised: str) -> list[Widget]:
        screen, px = self.screen, self.screen.px
        paper = screen.centred(*((400, 720) if screen.portrait else (620, 450)))
        room = padded(paper, px(16))
        heading = Label(cut_top(room, px(64 if screen.portrait else 46), px(10)), title, 26, bold=True)
        owls = owl_row(self.app, self._session, self._change_help, cut_bottom(room, px(60), px(4)))
        offer = Label(
            cut_bottom(room, px(26), px(10)), _("The little owl can help you choose your moves."), 16
        )
        first, second = (rows if screen.portrait else columns)(room, 2, px(16))
        colour = colour_of(learner_of(self._session.setup))
        widgets: list[Widget] = [Panel(paper), heading]
        for cell, key, action, words in (
            (first, "learn", self._go_learn, learn),
            (second, "play", self._play, play),
        ):
            style: Style = "primary" if key == advised else "plain"
            ink, inside = theme.WHITE if key == advised else theme.INK, padded(cell, px(14))
            widgets += [
                Button(cell, key, action, style=style),
                Label(cut_bottom(inside, px(40), px(4)), words, 22, ink, bold=True),
            ]
            if key == "learn":
                widgets.append(Picture(inside, TEACHER, colour))
            else:
                widgets += [
                    Picture(inside, f"{self._session.setup.game.name}/box"),
                    *_play_badge(inside, screen),
                ]
            if key == advised:
                hand = Rect(0, 0, px(64), px(64)).move_to(bottomright=inside.bottomright)
                widgets.append(Picture(hand.move(px(6), px(14)), "common/tap", colour))
        return [*widgets, offer, *owls]

    def _change_help(self, seat: int, level: Help) -> None:
        change_help(self.app, self._session, seat, level)
        self.refresh()

    def _asking(self, question: str, what_to_tap: str) -> str:
        """A screen reader names the buttons itself."""
        return question if self.app.voice.serves_screen_reader else sentences(question, what_to_tap)

    def _go_learn(self) -> None:
        self.app.pages.close()
        self._learn()

    def _play(self) -> None:
        remember_explained(self.app.preferences, lesson_mark(self._session.setup.game))
        self.app.pages.go(routes.Play(self._session))


def _play_badge(picture: Rect, screen: Screen) -> list[Widget]:
    badge = Rect(0, 0, screen.px(76), screen.px(76)).move_to(center=picture.center)
    return [Panel(badge), Picture(padded(badge, screen.px(14)), "icons/play", theme.ACCENT)]


class LessonOffer(_LearnOrPlay):
    def __init__(self, app: App, session: GameSession) -> None:
        super().__init__(app, session, lambda: app.pages.open(routes.Lesson(session)))

    @property
    def speech(self) -> str:
        return self._asking(
            _("Shall I show you how to play?"),
            sentences(
                _("Tap the big owl to learn, or the arrow to play."),
                _("The little owl can help you choose your moves."),
            ),
        )

    def build(self) -> list[Widget]:
        return self._choice(_("Shall I show you how to play?"), _("Show me"), _("Just play"), "learn")


class LessonEnd(_LearnOrPlay):
    def __init__(self, app: App, session: GameSession, learn: Callable[[], None]) -> None:
        super().__init__(app, session, learn)
        self.focus = "play"

    @property
    def speech(self) -> str:
        return self._asking(_("You won! Now for a real game."), _("Tap the arrow to play."))

    def build(self) -> list[Widget]:
        return self._choice(_("You won! Now for a real game."), _("Once more"), _("Play"), "play")

    def back(self) -> None:
        """The lesson beneath is over, so it is closed too."""
        self.app.pages.close()
        self.app.pages.close()
