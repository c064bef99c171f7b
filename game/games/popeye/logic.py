"""The parts of the game that need no pygame."""

from game.engine.definition import Logic
from game.games.popeye.board import PopeyeBoard
from game.games.popeye.board_file import BOARD_FORMAT
from game.games.popeye.describer import PopeyeDescriber
from game.games.popeye.puzzles import PUZZLES
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import State
from game.games.popeye.stickers import RECORDS, STICKERS
from game.games.popeye.strategy import STRATEGY
from game.games.popeye.surprise import surprise

LOGIC = Logic[PopeyeBoard, State, PopeyeRules](
    board_format=BOARD_FORMAT,
    strategy=STRATEGY,
    describer=PopeyeDescriber,
    surprise=surprise,
    puzzles=PUZZLES,
    stickers=STICKERS,
    records=RECORDS,
)
