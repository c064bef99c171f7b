"""The operator's page, behind the PIN. It sets all that `kiosk.yaml` can, and stores each change at once."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.games.catalogue import GAMES
from game.i18n import LANGUAGES, N_, Language, _
from game.scenes.kiosk.board_list import BoardList
from game.scenes.kiosk.pin import NewPinPage
from game.scenes.shared.app import App
from game.scenes.shared.notice import show_notices
from game.scenes.shared.page import Page
from game.speech.sentences import sentences
from game.storage.kiosk import DAY, Hours, Kiosk, time_in_words
from game.storage.kiosk_writing import NOT_WRITTEN, NotWritten, values_of, write_values
from game.ui.drawing.layout import TOUCH, columns, cut_bottom, cut_left, cut_right, cut_top, grid
from game.ui.widgets import Button, Label, Widget
from game.ui.widgets.tabs import Tab
from game.yaml_files.mistakes import BadFile

_TABS = {"boards": N_("Boards"), "visitors": N_("Visitors"), "screen": N_("Screen and hours")}
_PICTURES = {
    "boards": f"{next(iter(GAMES))}/box",
    "visitors": "common/new_visitor",
    "screen": "common/asleep",
}
_USUAL_HOURS = Hours(8 * 60, 18 * 60)
_IDLE_SECONDS = (20, 30, 45, 60, 90, 120, 180, 300, 600, 1800, 3600)


class OperatorPage(Page):
    def __init__(self, app: App, kiosk: Kiosk) -> None:
        super().__init__(app)
        self.kiosk = kiosk
        """With the changes. They take effect when the page is left."""
        self._stored, self._tab, self._last_hours = kiosk, "boards", _USUAL_HOURS
        self._boards = BoardList(self.refresh, self._change)
        self.focus = "done"

    @property
    def needs_frames(self) -> bool:
        return self._boards.is_reading or self.app.writer.busy or super().needs_frames

    def update(self, seconds: float) -> None:
        self._boards.read_next()
        show_notices(self.app)

    def _change(self, **values: object) -> None:
        self.kiosk = replace(self.kiosk, **values)
        self.app.writer.submit(OperatorPage, self._store)
        self.refresh()

    def _store(self) -> None:
        """On the writer's thread. Only what was changed here is written."""
        kiosk = self.kiosk
        values, stored = values_of(kiosk), values_of(self._stored)
        changed = {key for key, value in values.items() if value != stored[key]}
        if changed & {"games", "boards"}:  # Each would otherwise change what the other means.
            changed |= {"games", "boards"}
        try:
            write_values({key: value for key, value in values.items() if key in changed})
            self._stored = kiosk
        except (BadFile, NotWritten):
            self.kiosk = self._stored  # Or a new PIN would hold only until the next start.
            self.app.notices.tell(NOT_WRITTEN)

    def build(self) -> list[Widget]:
        app, px, portrait = self.app, self.screen.px, self.screen.portrait
        widgets, room = self.sheet(_("Kiosk") if portrait else "")
        head = cut_top(room, px(60), px(8)) if portrait else widgets[2].rect.inflate(0, px(8))
        for (name, words), cell in zip(_TABS.items(), columns(head, len(_TABS), px(6)), strict=True):
            turn = partial(setattr, self, "_tab", name)
            widgets.append(Tab(cell, ("tab", name), turn, _PICTURES[name], _(words), name == self._tab))
        pin, leave, done = columns(cut_bottom(room, px(TOUCH + 4), px(14)), 3, px(8))
        cut_top(room, px(6))
        if self._tab == "boards":
            widgets += self._boards.widgets(self.kiosk, room, self.screen)
        else:
            cells = grid(room, *((1, 8) if portrait else (2, 4)), px(8))
            widgets += self._for_visitors(cells) if self._tab == "visitors" else self._for_screen(cells)
        return [
            *widgets,
            Button(pin, "pin", self._ask_new_pin, "icons/lock", _("Change the PIN"), size=15),
            Button(leave, "quit", app.ask_to_quit, "icons/quit", _("Quit"), size=15),
            Button(done, "done", self.back, "icons/check", _("OK"), style="primary"),
            *self.saving_sign(Rect(0, 0, px(150), px(26)).move_to(center=room.midbottom)),
        ]

    def _for_visitors(self, cells: list[Rect]) -> list[Widget]:
        kiosk = self.kiosk
        cup, names, dice, volume, *others = cells
        widgets = [
            self._switch(cup, "offers_cup", "common/trophy", _("Cup")),
            self._switch(names, "offers_typed_names", "icons/pencil", _("Typed names")),
            self._switch(dice, "offers_real_dice", "common/real_dice", _("Real dice")),
            *self._number(volume, "volume_cap", _("Loudest: {number} of 100"), range(0, 101, 10)),
        ]
        for (code, name), cell in zip(LANGUAGES.items(), others, strict=False):
            is_on, flip = code in kiosk.languages, partial(self._flip_language, code)
            widgets.append(Button(cell, ("language", code), flip, f"common/flag_{code}", name, switch=is_on))
        return widgets

    def _for_screen(self, cells: list[Rect]) -> list[Widget]:
        hours = self.kiosk.hours
        table, show, idle, monitor, switch, *times = cells
        self._last_hours = hours or self._last_hours
        flip = partial(self._change, hours=None if hours else self._last_hours)
        widgets = [
            self._switch(table, "round_table", "icons/round_table", _("The screen lies flat")),
            self._switch(show, "has_moving_show", "icons/motion", _("Computers play between visitors")),
            *self._number(idle, "idle_seconds", _("Forget a visitor after {number} s"), _IDLE_SECONDS),
            Button(
                switch, "hours", flip, "common/asleep", _("Dark outside opening hours"), switch=bool(hours)
            ),
        ]
        if (count := max(len(self.app.display.monitors), self.kiosk.monitor)) > 1:
            widgets += self._number(monitor, "monitor", _("Monitor {number}"), range(1, count + 1))
        if hours:
            opens, closes = times[:2] if self.screen.portrait else times[1:]
            widgets += self._time(opens, hours, "opens", _("Opens at {time}"), range(0, DAY, 30))
            widgets += self._time(closes, hours, "closes", _("Closes at {time}"), range(30, DAY + 1, 30))
        return widgets

    def _switch(self, cell: Rect, field: str, picture: str, words: str) -> Widget:
        is_on = getattr(self.kiosk, field)
        return Button(cell, field, partial(self._change, **{field: not is_on}), picture, words, switch=is_on)

    def _number(self, cell: Rect, field: str, words: str, steps: Sequence[int]) -> list[Widget]:
        now = getattr(self.kiosk, field)
        return self._stepper(
            cell, field, words.format(number=now), now, steps, lambda it: self._change(**{field: it})
        )

    def _time(self, cell: Rect, hours: Hours, field: str, words: str, steps: Sequence[int]) -> list[Widget]:
        def change(minute: int) -> None:
            self._change(hours=replace(hours, **{field: minute}))

        now, others = getattr(hours, field), [it for it in steps if it not in (hours.opens, hours.closes)]
        return self._stepper(cell, field, words.format(time=time_in_words(now)), now, others, change)

    def _stepper(
        self, cell: Rect, key: str, words: str, now: int, steps: Sequence[int], change: Callable[[int], None]
    ) -> list[Widget]:
        px, room = self.screen.px, Rect(cell)
        less, more = (
            max((it for it in steps if it < now), default=now),
            min((it for it in steps if it > now), default=now),
        )
        left, right = cut_left(room, px(TOUCH + 8), px(6)), cut_right(room, px(TOUCH + 8), px(6))
        return [
            Button(left, (key, -1), partial(change, less), "icons/minus", spoken=sentences(words, _("Less"))),
            Label(room, words, 17, bold=True),
            Button(right, (key, 1), partial(change, more), "icons/plus", spoken=sentences(words, _("More"))),
        ]

    def _flip_language(self, code: Language) -> None:
        now = self.kiosk.languages
        if languages := tuple(it for it in now if it != code) if code in now else (*now, code):
            self._change(languages=languages)
        else:
            self.play("refuse")

    def _ask_new_pin(self) -> None:
        self.app.pages.open(NewPinPage(self.app, lambda sealed: self._change(sealed_pin=sealed)))
