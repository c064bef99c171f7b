"""Turns each route into its scene. A feature is imported at its first visit, so the menu comes up soon."""

from importlib import import_module
from typing import assert_never

from game.scenes.shared import routes
from game.scenes.shared.app import App
from game.ui.widgets.scene import Scene


def load_table() -> None:
    import_module("game.scenes.game.host")
    import_module("game.scenes.lesson.start_lesson")


def scene_for(app: App, route: routes.Route) -> Scene:
    match route:
        case routes.Menu():
            from game.scenes.menu.page import Menu

            return Menu(app)
        case routes.QuitUnsaved():
            from game.scenes.menu.quit_warning import UnsavedWarning

            return UnsavedWarning(app)
        case routes.Settings(quarters):
            from game.scenes.settings.page import SettingsPage

            return SettingsPage(app, quarters)
        case routes.Workshop():
            from game.scenes.puzzles.workshop import open_workshop

            return open_workshop(app)
        case routes.Album(tab):
            from game.scenes.album.page import Album

            return Album(app, tab)
        case routes.SaveEverything():
            from game.scenes.transfer.send import save_everything

            return save_everything(app)
        case routes.BringIn():
            from game.scenes.transfer.found_files import FoundFiles

            return FoundFiles(app)
        case routes.SetUp(game, choice):
            from game.scenes.setup.page import SetupPage

            return SetupPage(app, game, choice)
        case routes.LessonOffer(session):
            from game.scenes.lesson.dialogs import LessonOffer

            return LessonOffer(app, session)
        case routes.Lesson(session):
            from game.scenes.lesson.start_lesson import start_lesson

            return start_lesson(app, session)
        case routes.Play(session, resumed, throws_at_once):
            from game.scenes.game.host import start_game

            return start_game(app, session, resumed, throws_at_once=throws_at_once)
        case routes.Rules(cards, quarters):
            from game.scenes.rules.page import RulesPage

            return RulesPage(app, cards, quarters)
        case routes.OneRule(card, quarters):
            from game.scenes.rules.page import RuleCardPage

            return RuleCardPage(app, card, quarters)
        case routes.Result(session, tabletop, is_fresh):
            from game.scenes.result.page import Result

            return Result(app, session, tabletop, is_fresh=is_fresh)
        case routes.Replay(session, on_end, moment):
            from game.scenes.replay.page import Replay

            return Replay(app, session, on_end, moment)
        case routes.CupSetUp():
            from game.scenes.cup.setup import CupSetupPage

            return CupSetupPage(app)
        case routes.CupStandings(cup, seated):
            from game.scenes.cup.standings import CupPage

            return CupPage(app, cup, seated)
        case routes.ChooseBoard(game, board, house_rules, choose):
            from game.scenes.boards.chooser import Chooser

            return Chooser(app, game, board, house_rules, choose)
        case routes.PreviewBoard(path, play, file):
            from game.scenes.boards.preview import Preview

            return Preview(app, path, play, file=file)
        case routes.NewBoard(boards, chosen, opener):
            from game.scenes.editor.start import StartPage

            return StartPage(app, boards, chosen, opener)
        case routes.EditBoard(boards, draft, opener):
            from game.scenes.editor.start import resume_draft

            return resume_draft(app, boards, draft, opener)
        case routes.Print(game, board):
            from game.scenes.printing.page import PrintPage

            return PrintPage(app, game, board)
        case routes.SendBoard(path, title):
            from game.scenes.transfer.send import send_board

            return send_board(app, path, title)
        case routes.StartKiosk():
            from game.scenes.kiosk.start_kiosk import start_kiosk

            return start_kiosk(app)
        case routes.QuickStart(game):
            from game.scenes.kiosk.quick_start import QuickStart

            return QuickStart(app, game)
        case routes.AskWhoPlays(quarters):
            from game.scenes.kiosk.who_plays import WhoPlays

            return WhoPlays(app, quarters)
    assert_never(route)
