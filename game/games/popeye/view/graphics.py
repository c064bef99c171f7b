"""The parts of the game that draw."""

from game.engine.definition import BoardEditor, Graphics
from game.games.popeye.board import PopeyeBoard
from game.games.popeye.edits import PopeyeEdits
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import State
from game.games.popeye.view.canvas import PopeyeCanvas
from game.games.popeye.view.printout import PopeyePrintout
from game.games.popeye.view.view import PopeyeView

GRAPHICS = Graphics[PopeyeBoard, State, PopeyeRules](
    view=PopeyeView, printout=PopeyePrintout, editor=BoardEditor(PopeyeEdits(), PopeyeCanvas)
)
