"""The button that shows the chosen board, and leads to the others."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.board_files.read_write import title_of
from game.i18n import _
from game.i18n.letters import isolated
from game.scenes.shared import routes
from game.scenes.shared.boards.choice import BoardAndRules
from game.scenes.shared.boards.pictures import safe_thumbnail
from game.scenes.shared.playing_time import PageWithTimeTags, TimeTag, estimate_for
from game.ui.drawing import theme
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right, padded
from game.ui.widgets import Button, Image, Label, Picture, Widget


def board_button(page: PageWithTimeTags, rect: Rect, key: Hashable, chosen: BoardAndRules) -> list[Widget]:
    app, game, board, px = page.app, chosen.game, chosen.board, page.screen.px
    room = padded(rect, px(4))
    cut_bottom(room, px(4))
    cut_left(room, px(4))
    if room.width > 2 * room.height:
        frame = cut_left(room, room.height * 4 // 3, px(8))
    else:
        frame, room = room, cut_bottom(room, px(48), px(4))
        frame.update(frame.move(-px(2), px(4)).inflate(-px(4), 0))
    chooser = routes.ChooseBoard(game, board, chosen.usual_rules, chosen.choose)
    name = _("Board: {name}").format(name=isolated(title_of(game, board)))
    return [
        Button(rect, key, partial(app.pages.open, chooser)),
        Image(frame, safe_thumbnail(app, game, board, frame.size)),
        Picture(cut_right(room, px(22), px(4)).move(-px(6), 0), "icons/forward", theme.INK),
        TimeTag(cut_bottom(room, px(20)), estimate_for(game, board)),
        Label(room, name, 15, bold=True, centred=False),
    ]
