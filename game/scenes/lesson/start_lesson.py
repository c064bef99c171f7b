"""Lays the table for a lesson. The set-up's page waits beneath it, just as it was."""

from functools import partial

from msgspec import structs

from game.board_files.read_write import classic_board
from game.engine.match import Position
from game.play.lesson_script import LEARNER, PARTNER, lesson_path, read_lesson
from game.play.players import Player
from game.play.session import GameSession, Setup
from game.scenes.lesson.dialogs import learner_of
from game.scenes.lesson.guide import LessonGuide
from game.scenes.shared.app import App
from game.scenes.shared.table.page import Table
from game.scenes.shared.table.rule_explainer import lesson_mark, remember_explained


def start_lesson(app: App, chosen: GameSession) -> Table:
    """The first person of the set-up learns, in their own name and colour, with a computer as partner."""
    game, learner = chosen.setup.game, learner_of(chosen.setup)
    other = next(it for it in chosen.setup.players if it is not learner)
    players = (
        structs.replace(learner, seat=LEARNER, kind="human", help="none"),
        Player(PARTNER, "easy", other.colour),
    )
    lesson = read_lesson(lesson_path(game), game)
    session = GameSession(Setup(game, classic_board(game), players, {}, seed=0), Position(lesson[0].state))
    remember_explained(app.preferences, lesson_mark(game))
    return Table(app, session, partial(LessonGuide, chosen, lesson))
