"""The parts of the game that draw."""

from game.engine.definition import BoardEditor, Graphics
from game.games.vlacek.board import VlacekBoard
from game.games.vlacek.edits import VlacekEdits
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import State
from game.games.vlacek.view.canvas import VlacekCanvas
from game.games.vlacek.view.printout import VlacekPrintout
from game.games.vlacek.view.view import VlacekView

GRAPHICS = Graphics[VlacekBoard, State, VlacekRules](
    view=VlacekView, printout=VlacekPrintout, editor=BoardEditor(VlacekEdits(), VlacekCanvas)
)
