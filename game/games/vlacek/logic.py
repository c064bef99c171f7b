"""The parts of the game that need no pygame."""

from game.engine.definition import Logic
from game.games.vlacek.board import VlacekBoard
from game.games.vlacek.board_file import BOARD_FORMAT
from game.games.vlacek.describer import VlacekDescriber
from game.games.vlacek.puzzles import PUZZLES
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import State
from game.games.vlacek.stickers import RECORDS, STICKERS
from game.games.vlacek.strategy import STRATEGY
from game.games.vlacek.surprise import surprise

LOGIC = Logic[VlacekBoard, State, VlacekRules](
    board_format=BOARD_FORMAT,
    strategy=STRATEGY,
    describer=VlacekDescriber,
    surprise=surprise,
    puzzles=PUZZLES,
    stickers=STICKERS,
    records=RECORDS,
)
