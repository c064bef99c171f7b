"""From a set-up into the lesson or the game. The set-up's page waits beneath a lesson, just as it was."""

from functools import partial

from game.definition import Game
from game.game_session import GameSession, Setup
from game.scenes.app import App
from game.scenes.lesson.dialogs import LessonOffer
from game.scenes.lesson.page import LessonTable
from game.scenes.rule_cards import RulesPage
from game.scenes.table import Table
from game.scenes.table.explainer import remember_explained
from game.turns.lesson import lesson_path, read_lesson


def learn(app: App, setup: Setup) -> None:
    """Open the lesson, which leads on to this game. A game without a lesson shows its rule cards."""
    game = setup.game
    if not (path := lesson_path(game)).exists():
        app.pages.open(RulesPage(app, game.view().rule_cards))
        return
    remember_explained(app.preferences, _offer_mark(game))
    app.pages.open(LessonTable(app, setup, read_lesson(path, game), partial(_play, app, setup)))


def start_game(app: App, setup: Setup) -> None:
    """Begin the game. Before the very first one of its kind, the lesson is offered."""
    game, settings = setup.game, app.settings
    # Somebody who has had the aim explained has played before.
    is_first = not {_offer_mark(game), game.view().rule_cards[0].picture} & set(settings.explained)
    if is_first and settings.explain and setup.people and lesson_path(game).exists():
        app.pages.open(LessonOffer(app, setup, partial(learn, app, setup), partial(_decline, app, setup)))
    else:
        _play(app, setup)


def _offer_mark(game: Game) -> str:
    """Among the settings' `explained`, this says that the offer has been answered."""
    return f"{game.name}/lesson"


def _decline(app: App, setup: Setup) -> None:
    remember_explained(app.preferences, _offer_mark(setup.game))
    _play(app, setup)


def _play(app: App, setup: Setup) -> None:
    app.pages.go(Table(app, GameSession(setup)))
