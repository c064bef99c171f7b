"""The parts of the game that need no pygame."""

from game.engine.definition import Logic
from game.games.mensch.board import MenschBoard
from game.games.mensch.board_file import BOARD_FORMAT
from game.games.mensch.describer import MenschDescriber
from game.games.mensch.puzzles import PUZZLES
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import State
from game.games.mensch.stickers import RECORDS, STICKERS
from game.games.mensch.strategy import STRATEGY
from game.games.mensch.surprise import surprise

LOGIC = Logic[MenschBoard, State, MenschRules](
    board_format=BOARD_FORMAT,
    strategy=STRATEGY,
    describer=MenschDescriber,
    surprise=surprise,
    puzzles=PUZZLES,
    stickers=STICKERS,
    records=RECORDS,
)
