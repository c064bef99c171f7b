"""The parts of the game that draw."""

from game.engine.definition import BoardEditor, Graphics
from game.games.mensch.board import MenschBoard
from game.games.mensch.edits import MenschEdits
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import State
from game.games.mensch.view.canvas import MenschCanvas
from game.games.mensch.view.printout import MenschPrintout
from game.games.mensch.view.view import MenschView

GRAPHICS = Graphics[MenschBoard, State, MenschRules](
    view=MenschView, printout=MenschPrintout, editor=BoardEditor(MenschEdits(), MenschCanvas)
)
