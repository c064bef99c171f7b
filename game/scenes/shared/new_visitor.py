"""The one picture with which a kiosk's next visitor starts afresh."""

from functools import partial

from pygame import Rect

from game.i18n import _
from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.scenes.shared.page import Page
from game.ui.widgets import Button, Widget

NEW_VISITOR = "new_visitor"


def start_afresh(app: App) -> None:
    """Forget the faces, names, language, settings and game."""
    app.preferences.reset()
    app.pages.go_home()


def new_visitor_button(app: App, rect: Rect, *, in_a_game: bool = False, quarters: int = 0) -> Button:
    """It asks first if a game or a cup would end, since the tap may be a stray one."""
    asks = in_a_game or app.home.cups.running
    action = partial(app.pages.open, routes.AskWhoPlays(quarters)) if asks else partial(start_afresh, app)
    words = _("I am new here")
    label = words if rect.width > 2.2 * rect.height else ""
    return Button(rect, NEW_VISITOR, action, "common/new_visitor", label, spoken=words, size=15)


def new_visitor_corner(page: Page, sheet: list[Widget]) -> list[Widget]:
    """For a page that may show the last visitor: the button opposite its sheet's way back, in a kiosk."""
    paper, back = (it.rect for it in sheet[:2])
    place = back.move_to(right=paper.right - (back.left - paper.left))
    return [new_visitor_button(page.app, place)] if page.app.permissions.has_visitors else []
