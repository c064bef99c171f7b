"""A scene is one screenful. This base turns intents into taps, holds and focus, the same way for all."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass
from typing import ClassVar

from pygame import Surface, Vector2

from game.ui.drawing.layout import Screen
from game.ui.input.intents import MOUSE, Confirm, Cycle, Hover, Intent, Steer, Touch
from game.ui.widgets import HOLD_SECONDS, Control, ControlState, Label, Widget

KEYS = "keys"
LONGEST_TAP = 1.5
"""A finger that stays down for longer counts only if it is alone. Otherwise it is part of a resting hand."""


@dataclass
class Press:
    key: Hashable
    """Of the control where it began; None beside all controls."""
    began: float
    start: Vector2
    at: Vector2
    is_dragging: bool = False
    is_alone: bool = True


class Scene:
    takes_text: ClassVar[bool] = False
    reads_controls: ClassVar[bool] = True
    """Whether the voice reads out what is pointed at."""
    shows_a_file: ClassVar[bool] = False
    """Whether it gives way to the next file that is dropped on the window."""
    lets_screen_sleep: ClassVar[bool] = False
    """Even in a kiosk."""

    def __init__(self, screen: Screen, clock: Callable[[], float]) -> None:
        self.screen = screen
        self.clock = clock
        self.dirty = True
        """Whether it must be drawn again."""
        self.focus: Hashable = None
        self.shows_focus = False
        self.presses: dict[object, Press] = {}
        self._widgets: list[Widget] | None = None
        self._hovered: Hashable = None

    # What a scene supplies

    def build(self) -> list[Widget]:
        """Everything on it, back to front, for `self.screen`."""
        raise NotImplementedError

    def draw_ground(self, surface: Surface) -> None:
        """Whatever lies beneath the widgets."""

    def play(self, sound: str) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Let time pass. Set `dirty` or call `refresh` if that changes the picture."""

    def on_other(self, intent: Intent) -> None:
        """An intent that no control takes: a command, typed text or a dropped file."""

    def on_miss(self, at: Vector2) -> None:
        """A tap beside all controls."""

    @property
    def needs_frames(self) -> bool:
        """Whether it needs frames although nobody does anything."""
        return any(self._held(press) is not None for press in self.presses.values())

    @property
    def skips_frame_wait(self) -> bool:
        """Whether its next frame should come without any pause."""
        return False

    @property
    def is_in_play(self) -> bool:
        """Whether a game or a replay is going on here, which keeps the screen saver away."""
        return False

    @property
    def only_blits(self) -> bool:
        """Whether its next picture can be drawn on a `Collage`. Then only what has changed is repainted."""
        return False

    @property
    def speech(self) -> str:
        """What the voice says when it comes up, and again whenever this changes."""
        return ""

    def on_top(self) -> None:
        """It has come up, or the one that covered it has gone."""

    # What it gets

    @property
    def widgets(self) -> list[Widget]:
        if self._widgets is None:
            self._widgets = self.build()
        return self._widgets

    @property
    def controls(self) -> list[Control]:
        return [widget for widget in self.widgets if isinstance(widget, Control) and widget.enabled]

    def control(self, key: Hashable) -> Control | None:
        return next((control for control in self.controls if control.key == key), None)

    def control_at(self, at: Vector2) -> Control | None:
        return next((control for control in reversed(self.controls) if control.covers(at)), None)

    @property
    def focused(self) -> Control | None:
        return self.control(self.focus) or next(iter(self.controls), None)

    @property
    def pointed_at(self) -> Widget | None:
        """The control or label under the latest finger, or the control under the mouse."""
        if not (press := next((it for key, it in reversed(self.presses.items()) if key != KEYS), None)):
            return self.control(self._hovered) if self._hovered is not None else None
        labels = (it for it in self.widgets if isinstance(it, Label) and it.rect.collidepoint(press.at))
        return self.control_at(press.at) or next(labels, None)

    def refresh(self) -> None:
        """Lay everything out again before it is next needed."""
        self._widgets, self.dirty = None, True

    def resize(self, screen: Screen) -> None:
        self.screen = screen
        self.refresh()

    def tick(self, seconds: float) -> None:
        for pointer, press in list(self.presses.items()):
            if (held := self._held(press)) is not None:
                self.dirty = True
                if held >= 1 and (control := self.control(press.key)):
                    del self.presses[pointer]
                    self.activate(control)
        self.update(seconds)

    def draw(self, surface: Surface) -> None:
        self.draw_ground(surface)
        for widget in self.widgets:
            widget.draw(surface, self.screen, self._state_of(widget))
        if self.shows_focus and (focused := self.focused):
            focused.draw_focus(surface, self.screen)
        self.dirty = False

    def handle(self, intent: Intent) -> None:
        match intent:
            case Touch():
                self._touch(intent)
            case Hover():
                control = self.control_at(intent.at)
                hovered, self._hovered = self._hovered, control.key if control else None
                self.dirty |= hovered != self._hovered
            case Confirm():
                self._confirm(intent.down)
            case Steer() | Cycle():
                self._move_focus(intent)
            case _:
                self.on_other(intent)

    def activate(self, control: Control) -> None:
        if control.sound:
            self.play(control.sound)
        control.action()
        self.refresh()

    def notice_crowd(self, pointers: Collection[object]) -> None:
        """These pointers are not alone on the glass."""
        for pointer, press in self.presses.items():
            press.is_alone = pointer not in pointers

    def has_rested(self, pointer: object, press: Press) -> bool:
        return pointer != MOUSE and not press.is_alone and self.clock() - press.began > LONGEST_TAP

    def release(self, press: Press, *, rested: bool) -> None:
        """A pointer has let go."""
        began_on, ended_on = self.control(press.key), self.control_at(press.at)
        if began_on and began_on.needs_hold:
            self.play("refuse")
        elif rested:
            return
        elif began_on and (began_on is ended_on or began_on.flickable):
            self.activate(began_on)
        elif press.key is None and press.start.distance_to(press.at) < self.screen.px(20):
            self.on_miss(press.at)

    # Pointers and focus

    def _touch(self, touch: Touch) -> None:
        if touch.phase == "down":
            control = self.control_at(touch.at)
            self.presses[touch.pointer] = Press(
                control.key if control else None, self.clock(), touch.at, touch.at
            )
            self.shows_focus, self._hovered = False, None
        if not (press := self.presses.get(touch.pointer)):
            return
        press.at = touch.at
        self.dirty |= press.key is not None or touch.phase != "move"
        if (control := self.control(press.key)) and not self.has_rested(touch.pointer, press):
            control.slide(touch.at)
        if touch.phase == "up":
            self.presses.pop(touch.pointer, None)
            self.release(press, rested=self.has_rested(touch.pointer, press))

    def _confirm(self, down: bool) -> None:
        self.dirty = True
        if not down:
            self.presses.pop(KEYS, None)
        elif control := self.focused:
            self.shows_focus, self.focus = True, control.key
            if control.needs_hold:
                centre = Vector2(control.rect.center)
                self.presses[KEYS] = Press(control.key, self.clock(), centre, centre)
            else:
                self.activate(control)

    def _move_focus(self, intent: Steer | Cycle) -> None:
        current, was_shown = self.focused, self.shows_focus
        self.shows_focus = self.dirty = True
        self.presses.pop(KEYS, None)
        if not current or not was_shown:
            return
        controls = self.controls
        if isinstance(intent, Cycle):
            index = next(index for index, control in enumerate(controls) if control is current)
            self.focus = controls[(index + intent.step) % len(controls)].key
        elif intent.x and current.steer(intent.x):
            self.focus = current.key
        elif neighbour := _neighbour(current, controls, Vector2(intent.x, intent.y)):
            self.focus = neighbour.key

    def _held(self, press: Press) -> float | None:
        control = self.control(press.key)
        if control and control.needs_hold and control.covers(press.at) and press.is_alone:
            return min(1.0, (self.clock() - press.began) / HOLD_SECONDS)
        return None

    def _state_of(self, widget: Widget) -> ControlState:
        if not isinstance(widget, Control) or not widget.enabled:
            return ControlState()
        pressing = (it for pointer, it in self.presses.items() if not self.has_rested(pointer, it))
        press = next((it for it in pressing if it.key == widget.key and widget.covers(it.at)), None)
        return ControlState(
            self._hovered == widget.key, press is not None, (press and self._held(press)) or 0
        )


def _neighbour(current: Control, controls: list[Control], direction: Vector2) -> Control | None:
    """The nearest control that way, where being off to the side counts for more than being far."""

    def cost(control: Control) -> float:
        offset = Vector2(control.rect.center) - current.rect.center
        nearest = Vector2(
            min(max(current.rect.centerx, control.rect.left), control.rect.right),
            min(max(current.rect.centery, control.rect.top), control.rect.bottom),
        )
        gap = nearest - current.rect.center
        return gap.dot(direction) + 2.5 * abs(gap.cross(direction)) + 0.1 * abs(offset.cross(direction))

    ahead = (it for it in controls if (Vector2(it.rect.center) - current.rect.center).dot(direction) > 2)
    return min(ahead, key=cost, default=None)
