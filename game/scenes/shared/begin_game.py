"""The way into a game that has just been set up."""

from game.play.session import GameSession
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.table.rule_explainer import needs_lesson_offer


def begin_game(app: App, session: GameSession) -> None:
    """A game that is new here offers its lesson first."""
    if needs_lesson_offer(app.settings, session.setup):
        app.pages.open(routes.LessonOffer(session))
    else:
        app.pages.go(routes.Play(session))
