"""A lesson's script, `assets/lessons/NAME.yaml`. It names every throw and choice, so it never varies."""

from dataclasses import dataclass
from pathlib import Path

import msgspec
import yaml

from game.board_files.read_write import classic_board
from game.engine.actions import THROW, Action
from game.engine.definition import Game
from game.engine.match import Match, Position
from game.engine.rules import DEFAULT_SEATS, GameState
from game.system.resources import shipped

LEARNER, PARTNER = DEFAULT_SEATS[2]


@dataclass(frozen=True)
class Cue:
    """One action of the script, and what the learner is told before it."""

    action: Action
    say: str
    """Untranslated, and empty where the card says enough."""
    tap: str
    """What follows `say` for somebody who can see what to tap. Untranslated, and often empty."""
    at: int
    """The square that the words are about."""
    picture: str
    by_itself: bool
    """The learner is not asked, although the action is theirs."""


@dataclass(frozen=True)
class LessonStep:
    """One idea: the learner does it, and is then told what came of it."""

    teaches: tuple[str, ...]
    """The pictures of the rule cards that need no explaining afterwards."""
    state: GameState
    cues: tuple[Cue, ...]
    then: str
    """Untranslated."""
    then_at: int
    then_picture: str
    keep_clear: tuple[int, ...]
    """Squares that the step's words must not cover."""


Lesson = tuple[LessonStep, ...]


class _WrittenStep(msgspec.Struct, forbid_unknown_fields=True):
    picture: str
    at: int
    play: list[dict[str, object]]
    then: str
    then_at: int | None = None
    then_picture: str | None = None
    teaches: tuple[str, ...] = ()
    keep_clear: tuple[int, ...] = ()
    position: dict[str, object] = {}


def lesson_path(game: Game) -> Path:
    """The file need not exist: a game may have no lesson."""
    return shipped("assets") / "lessons" / f"{game.name}.yaml"


def read_lesson(path: Path, game: Game) -> Lesson:
    """Plays the script through on the classic board. Raises ValueError if that fails or is no win."""
    rules = game.make_rules(classic_board(game), (LEARNER, PARTNER), {})
    steps: list[LessonStep] = []
    left: dict[str, object] = {}
    winners: tuple[int, ...] = ()
    for number, entry in enumerate(yaml.safe_load(path.read_bytes()) or (), 1):
        try:
            steps.append(step := _read_step(entry, left, game))
            match = Match(rules, 0, Position(step.state))
            for cue in step.cues:
                match.apply(cue.action)
        except ValueError as error:
            raise ValueError(f"{path}, step {number}: {error}") from error
        left, winners = msgspec.to_builtins(match.position.state), match.winners
    if winners != (LEARNER,):
        raise ValueError(f"{path}: the last step must end with the learner's win")
    return tuple(steps)


def _read_step(entry: object, left: dict[str, object], game: Game) -> LessonStep:
    """`left` has the fields of the state that the step before has left."""
    written = msgspec.convert(entry, _WrittenStep)
    if unknown := written.position.keys() - set(game.state_type.__struct_fields__):
        raise ValueError(f"the state has no field {min(unknown)!r}")
    cues, at, picture = [], written.at, written.picture
    for line in written.play:
        at = msgspec.convert(line.get("at", at), int)
        picture = msgspec.convert(line.get("picture", picture), str)
        say, tap = (msgspec.convert(line.get(key, ""), str) for key in ("say", "tap"))
        by_itself = msgspec.convert(line.get("by_itself", False), bool)
        cues.append(Cue(msgspec.convert(line, game.action_union), say, tap, at, picture, by_itself))
        if cues[-1].action == THROW:
            raise ValueError("a throw needs its faces")
    state = msgspec.convert(left | written.position, game.state_type)
    then_at = at if written.then_at is None else written.then_at
    then_picture = written.then_picture or picture
    return LessonStep(
        written.teaches, state, tuple(cues), written.then, then_at, then_picture, written.keep_clear
    )
