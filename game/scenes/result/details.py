"""A tap beyond the podium: the race, the coach, the facts and the dice, and the way to the replay."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.computer.coach import Race, Review, TurningPoint, follow_race, review
from game.computer.slices import Job
from game.i18n import _
from game.play.session import GameSession
from game.scenes.result.coach_tab import CoachTab
from game.scenes.result.fact_tables import FactTables
from game.scenes.result.race_tab import percent, race_chart, working
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.page import Dialog
from game.scenes.shared.podium.entrants import Entrant
from game.scenes.shared.table.open_card import CardContent
from game.speech.sentences import sentences
from game.ui.board.caption import Caption
from game.ui.drawing.layout import (
    TOUCH,
    Screen,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    padded,
)
from game.ui.widgets import Button, Label, Panel, Widget
from game.ui.widgets.tabs import Tab


class Details(Dialog):
    def __init__(
        self,
        app: App,
        session: GameSession,
        entrants: list[Entrant],
        watch: Callable[[], None],
        quarters: int,
    ) -> None:
        super().__init__(app, quarters)
        self.tab = "race"
        self._facts = session.setup.game.facts
        self._colour = entrants[0].colour
        self._watch = watch
        self._tables = FactTables(session, entrants)
        self._session = session
        self._entrants = entrants
        self._people = sorted(
            (it for it in entrants if it.seat in session.setup.people), key=lambda it: it.seat
        )
        self._coached = self._people[0] if self._people else None
        self._coach_tabs: dict[int, CoachTab] = {}
        self._race = Job(follow_race(session.setup.game, session.match))
        self._reviews = {
            it.seat: Job(review(session.setup.game, session.match, it.seat, session.steps_chosen_at(it.seat)))
            for it in self._people
        }

    @property
    def _job(self) -> Job[Race] | Job[Review] | None:
        """What the open tab still waits for."""
        if self.tab == "coach" and self._coached:
            review_job = self._reviews[self._coached.seat]
            return None if review_job.result else review_job
        return self._race if self.tab == "race" and not self._race.result else None

    @property
    def skips_frame_wait(self) -> bool:
        return self._job is not None

    @property
    def speech(self) -> str:
        """The coach's cards, as soon as they are worked out."""
        if self.tab != "coach" or self._job:
            return ""
        return sentences(*(it.text for it in self.widgets if isinstance(it, Label)))

    def update(self, seconds: float) -> None:
        if (job := self._job) and job.work():
            self.refresh()

    def build(self) -> list[Widget]:
        screen, px = self.screen, self.screen.px
        paper = screen.centred(*((464, 784) if screen.portrait else (784, 464)))
        room = padded(paper, px(12))
        head = cut_top(room, px(64), px(10))
        back = cut_left(head, px(TOUCH + 8), px(10))
        watch = cut_right(head, px(96 if screen.portrait else 160), px(10))
        head.inflate_ip(min(0, px(440) - head.width), 0)
        sheet = {
            "race": self._race_tab,
            "coach": self._coach_tab,
            "counts": self._tables.counts,
            "dice": self._tables.dice,
        }
        return [
            Panel(paper),
            Button(back, "back", self.back, "icons/back"),
            *self._tabs(head),
            Button(watch, "replay", self._watch, "icons/replay", _("Watch")),
            *sheet[self.tab](room, screen),
        ]

    def _tabs(self, rect: Rect) -> list[Widget]:
        tabs = [("race", "common/race", _("The race"))]
        if self._people:
            tabs.append(("coach", "common/bulb", _("Coach")))
        if self._facts:
            tabs.append(("counts", self._facts[0].picture, _("Facts")))
        tabs.append(("dice", "common/throw", _("Dice")))
        cells = columns(rect, len(tabs), self.screen.px(6))
        return [
            Tab(cell, key, partial(self._show, key), picture, label, key == self.tab, self._colour)
            for (key, picture, label), cell in zip(tabs, cells, strict=True)
        ]

    def _race_tab(self, room: Rect, screen: Screen) -> list[Widget]:
        px, race = screen.px, self._race.result
        if self._session.match.position.turns == self._session.match.origin.turns:
            return self._tables.standings(room, screen)
        if screen.portrait:
            cell = cut_bottom(room, room.height * (12 if len(self._entrants) == 2 else 11) // 20, px(10))
        else:
            cell = cut_right(room, room.width * 23 // 40, px(10))
        chart = (
            race_chart(cell, screen, race, self._entrants, self._show_turn) if race else working(cell, screen)
        )
        return [*chart, *self._tables.standings(room, screen)]

    def _coach_tab(self, room: Rect, screen: Screen) -> list[Widget]:
        assert self._coached
        px, widgets = screen.px, list[Widget]()
        if len(self._people) > 1:
            down = 2 if screen.portrait and len(self._people) > 2 else 1
            strip = cut_top(room, down * px(TOUCH + 10), px(8))
            cells = grid(strip, -(-len(self._people) // down), down, px(6))
            widgets += [
                Tab(
                    cell,
                    ("person", it.seat),
                    partial(self._coach, it),
                    it.picture,
                    it.name,
                    it is self._coached,
                    it.colour,
                )
                for it, cell in zip(self._people, cells, strict=False)
            ]
        if not (found := self._reviews[self._coached.seat].result):
            return widgets + working(room, screen)
        if (seat := self._coached.seat) not in self._coach_tabs:
            self._coach_tabs[seat] = CoachTab(self.app, self._session, self._coached, found)
        return widgets + self._coach_tabs[seat].widgets(room, screen)

    def _coach(self, person: Entrant) -> None:
        self._coached = person

    def _show_turn(self, point: TurningPoint) -> None:
        assert self._race.result
        # Rounded first, so that the two figures differ by just what the button says.
        after, gain = (
            round(it, 2) for it in (self._race.result.chances[point.index][point.seat], point.gain)
        )
        words = _("The chance of winning rose from {before} to {after}.").format(
            before=percent(after - gain), after=percent(after)
        )
        moment = routes.Moment(point.steps, CardContent(point.seat, Caption("common/race", words)))
        self.app.pages.open(routes.Replay(self._session, self.app.pages.close, moment))

    def _show(self, tab: str) -> None:
        self.tab = tab
