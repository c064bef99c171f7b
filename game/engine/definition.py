"""What a game must supply, and what it may. `docs/adding-a-game.md` walks through an example.

A game fills in one `GameDefinition`. Everything else (menu, table, saving, undo, replays, hints, computer
players, printing) is written once, against this file. Three type variables tie a game's parts together:
its board `B`, its state `S` and its rules `R`.
"""

import operator
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar, cast

from msgspec import Struct

from game.engine.actions import Action, Pass, Throw
from game.engine.describer import Describer
from game.engine.facts import Fact
from game.engine.features import Embed, FeatureEncoder
from game.engine.help import Help, Leeway
from game.engine.rules import GameState, R, Rules, S

if TYPE_CHECKING:  # Importing these would load pygame and PyYAML.
    from pygame import Surface

    from game.board_files.editing.edits import Edits
    from game.board_files.fields import BoardFields
    from game.board_files.mistakes import BoardMistake
    from game.engine.puzzles import PuzzleMaker
    from game.engine.stickers import PlayedGame, Record, Sticker
    from game.ui.board.caption import RuleCard
    from game.ui.board.editor_canvas import Canvas
    from game.ui.board.roster import Roster
    from game.ui.board.view import View
    from game.ui.drawing.theme import PlayerColour


class Board(Struct, frozen=True, dict=True):
    """The base of a game's board. It is plain data, because a saved game carries its board with it."""

    name: str


B = TypeVar("B", bound=Board)
D = TypeVar("D", bound=Struct)
"""A draft: a board while it is being drawn."""


@dataclass(frozen=True)
class HouseRule:
    """A switch in the set-up."""

    name: str
    """Its word on the command line and in stored files."""
    default: bool
    label: str
    """Untranslated."""
    sentence: str = ""
    """Untranslated. It says what happens while the rule is switched on."""
    picture: str = "common/house_rule"


@dataclass(frozen=True, kw_only=True, eq=False)
class GameDefinition(Generic[B, S, R]):
    name: str
    """Its word on the command line. It also names `boards/NAME.yaml` and `assets/art/NAME/box.svg`."""
    title: str
    spoken_title: str = ""
    """Untranslated. The title as an English voice needs it spelt; each catalogue respells it for its own."""
    tagline: str
    """Untranslated."""

    # The rules. Saved games are decoded with these types.

    board_type: type[B]
    state_type: type[S]
    action_types: tuple[type[Action], ...] = ()
    """Its own actions, besides throwing and passing."""
    house_rules: tuple[HouseRule, ...] = ()
    house_rules_needed: Callable[[B], tuple[HouseRule, ...]] = lambda board: ()
    """Those without which something on a board stays out of the game. A drawn board switches them on."""
    rules: Callable[[B, tuple[int, ...], frozenset[HouseRule]], R]
    """Makes the `Rules` for a board, the seats in use and the house rules that are switched on."""

    # Each of these is a function that imports the rest of the game, so that the menu opens without it.

    load_logic: Callable[[], "Logic[B, S, R]"]
    load_graphics: Callable[[], "Graphics[B, S, R]"]

    # The extras.

    facts: tuple[Fact, ...] = ()
    """What the result counts for each player. Without any, the result has no tab for them."""
    age: int | None = None
    """The youngest age that the game's leaflet names, for its box."""
    action_seconds: float = 1.0
    """The mean time that the table takes to show an action. `python -m tests.benchmarks.pace` measures it."""
    seats_are_alike: bool = False
    """Whether rules and boards treat all seats the same, so that the meter need not test them."""
    short_board: str | None = None
    """The name of a file in `boards/`, on which a cup begins. Without one, the classic board serves."""
    short_game_rules: tuple[HouseRule, ...] = ()
    """The house rules that spare a wait. The window switches them on for that board, and for a cup."""

    @cached_property
    def logic(self) -> "Logic[B, S, R]":
        return self.load_logic()

    @cached_property
    def graphics(self) -> "Graphics[B, S, R]":
        return self.load_graphics()

    @property
    def action_union(self) -> type[Action]:
        """All of its action types as one union, from which msgspec picks by an action's tag."""
        return cast(type[Action], reduce(operator.or_, (Throw, Pass, *self.action_types)))

    def house_rule_values(self, chosen: Mapping[str, bool]) -> dict[str, bool]:
        """Every house rule's value: as chosen, or else its default. Raises ValueError for a wrong one."""
        defaults = {rule.name: rule.default for rule in self.house_rules}
        for name, value in chosen.items():
            if name not in defaults:
                known = ", ".join(defaults) or "none"
                raise ValueError(f"{self.name} has no house rule {name!r}; it has {known}")
            if not isinstance(value, bool):
                raise ValueError(f"the house rule {name} must be True or False, not {value!r}")
        return defaults | dict(chosen)

    def make_rules(self, board: B, seats: tuple[int, ...], chosen: Mapping[str, bool]) -> R:
        values = self.house_rule_values(chosen)
        return self.rules(board, seats, frozenset(rule for rule in self.house_rules if values[rule.name]))


class Logic(Struct, Generic[B, S, R], frozen=True, kw_only=True):
    """The parts of a game that need no pygame."""

    board_format: "BoardFormat[B]"
    strategy: "Strategy[R, S]"
    describer: type[Describer[R, S]] = Describer
    """The game in words. Without one, a screen reader gets the view's captions and standings."""
    surprise: Callable[[int], B] | None = None
    """Makes up a valid, fair board from a seed, quickly enough for a tap. Without it, none is offered."""
    puzzles: "PuzzleMaker[R, S] | None" = None
    """Without one, the game has no puzzles."""
    stickers: "Sequence[Sticker[PlayedGame[R, S]]]" = ()
    records: "Sequence[Record[PlayedGame[R, S]]]" = ()


class Graphics(Struct, Generic[B, S, R], frozen=True, kw_only=True):
    """The parts of a game that draw."""

    view: "type[View[R, S]]"
    printout: "Callable[[R, Roster], Printout] | None" = None
    """Without one, the view's board, pieces and rule cards are printed."""
    editor: "BoardEditor[B, Any] | None" = None
    """Without one, “Make my own” copies a board's file for a text editor."""


class BoardFormat(Struct, Generic[B], frozen=True, kw_only=True):
    """How a game's board is parsed, validated and written. `format`, `game` and `name` are handled for it."""

    required_keys: tuple[str, ...]
    optional_keys: tuple[str, ...] = ()
    """The game's own top-level keys in a board file. Missing and unknown keys are reported for it."""
    parse: Callable[[str, "BoardFields"], B]
    """Builds a board from its name and the file's keys, for example with `fields["length"].number(5, 50)`."""
    validate: Callable[[B], Iterable["BoardMistake"]] = lambda board: ()
    """Finds what makes a board unplayable, whether parsed or built in memory. The default finds nothing."""
    write: Callable[[B], str]
    """Returns the YAML lines of the game's own keys for a valid board. `parse` must give that board back."""
    summary: Callable[[B], Mapping[str, object]] = lambda board: {}
    """Returns translated labels and their values, which `check` prints for a valid board."""
    span: Callable[[B], tuple[int, int]] = lambda board: (1, 1)
    """Returns how many squares wide and high a valid board is, to warn if it is too large to see."""


class BoardEditor(Struct, Generic[B, D], frozen=True):
    """How a game's boards are drawn on the screen. The draft's type `D` ties the two parts together."""

    edits: "Edits[B, D]"
    canvas: "type[Canvas[D]]"


BREADTH = 600


class Strategy(Struct, Generic[R, S], frozen=True, kw_only=True):
    """What computer players, hints and the coach know about a game. Only `progress` is needed."""

    progress: Callable[[R, S, int], float]
    """How far a seat has come, from 0 to 1."""
    gain: Callable[[R, S, int], float] | None = None
    """What a position is worth to a seat, where 1 is about a good move. The default scales `progress`."""
    candidates: Callable[[R, S], Sequence[Action]] | None = None
    """The choices that are worth thinking about. The default is all of them."""
    reason: Callable[[R, S, tuple[Action, ...]], str] | None = None
    """Why the first of these actions is good, in a few translated words, for a hint."""
    obvious: Callable[[R, S], Action | None] = lambda rules, state: None
    """A choice that ends the turn and that anybody would make. `hard` needs a clear reason for another."""
    breadth: Callable[[R], int] = lambda rules: BREADTH
    """The most states to visit for one throw. A board whose states are slow to judge needs fewer."""
    throws_ahead: int = 1
    """How far `hard` looks."""
    encoder: Callable[[R], "EncoderType[R, S] | None"] | None = None
    """Describes positions to a trained network. Without one, `hard` judges positions by `gain`.

    It gives None for a board that is beyond the networks. There `hard` plays as `normal` does.
    """
    haste: Callable[[R, S], float] = lambda rules, state: 1
    """How many times more than usual `hard` heeds `gain` beside its network, so that a game does not drag."""
    chances: Callable[[R, S], Generator[None, None, dict[int, float]]] | None = None
    """Works out each seat's chance among `normal` players, in a concealed state with no open choice due."""
    chances_encoder: "Callable[[R], EncoderType[R, S]] | None" = None
    """Leaves that to a trained network. With neither, the game is played on many times, which is slower."""
    chance_error: float = 0.1
    """Two chances that differ by less cannot be told apart. The default is that of playing on."""
    leeway: Callable[[R, Help], Leeway] = lambda rules, help: Leeway(0.05 if help == "much" else 0.2)
    """How strict the owl is at each level of help."""


RulesT_contra = TypeVar("RulesT_contra", contravariant=True)


class EncoderType(Protocol[RulesT_contra, S]):
    """A subclass of `FeatureEncoder`."""

    @property
    def network(self) -> str: ...

    def __call__(self, rules: RulesT_contra, embed: Embed) -> FeatureEncoder[S]: ...


class Printout(Protocol):
    """A game on paper. It is made from the rules and a roster of four."""

    parts: int
    """How many pieces of card there are to play on: one board, or several coasters."""
    size: tuple[float, float]
    """The size of each part, in board units."""
    corner: float
    """The radius of a part's corners."""

    def paint(self, part: int, surface: "Surface") -> None:
        """Fill the surface with a part on which nothing stands."""

    def outline(self, part: int, surface: "Surface") -> None:
        """Draw the same on a white surface in black lines, to be coloured in."""

    def tokens(self) -> "list[tuple[str, PlayerColour | None]]":
        """The picture of each thing that moves, and its owner's colour."""

    def rules(self) -> "list[tuple[RuleCard, str]]":
        """All that players with real dice must know: translated paragraphs, each under a card's title."""


Game = GameDefinition[Board, GameState, Rules[GameState]]
"""A game as the shared code sees it: it can pass boards and states on, but cannot look into them."""
