"""Walks through every scene, for the layout tests and the contact sheet."""

from dataclasses import replace

from game.games.catalogue import GAMES
from game.i18n import _
from game.play.players import FACES, Player
from game.play.session import GameSession
from game.puzzles.path import shipped_path
from game.scenes.game.host import start_game
from game.scenes.kiosk.operator import OperatorPage
from game.scenes.kiosk.quick_start import QuickStart
from game.scenes.kiosk.show import moving_show, show_page
from game.scenes.kiosk.start_kiosk import start_kiosk
from game.scenes.kiosk.who_plays import IdlePrompt
from game.scenes.menu.quit_warning import UnsavedWarning
from game.scenes.rules.page import RuleCardPage
from game.scenes.shared.notice import Notice
from game.storage import saved_games
from game.storage.kiosk import Hours, Kiosk
from game.system.resources import shipped
from tests.learner import moments
from tests.paths import SAMPLES
from tests.puzzler import sit_down_to, solve
from tests.tables import finish_quickly, play_randomly, setup_for, sit_down

SHORT_NAMES = ("Žofie", "Opa", "Max", "")
LONG_NAMES = ("Maximilian-Josef", "Babička Věruška", "Großtante Hedwig", "Wilhelmine Marie")
COLOURS = ("Red", "Green", "Blue", "Yellow")

# For each picture of a table: the game, and the moment at which to stop a random match.
MOMENTS = {
    "mensch": ("mensch", lambda it: it.position.turns > 60 and it.state.face and len(it.legal_actions) > 2),
    "springboard": ("mensch", lambda it: it.position.turns > 30 and it.state.springboard is not None),
    "vlacek": ("vlacek", lambda it: it.position.turns > 40 and it.dice),
    "bike": ("vlacek", lambda it: it.state.face),
    "duel": ("vlacek", lambda it: it.position.turns > 20 and it.state.duel),
    "popeye": ("popeye", lambda it: it.position.turns > 8 and len(it.state.dice) == 2),
    "second-die": ("popeye", lambda it: it.position.turns > 12 and len(it.state.dice) == 1),
}


def tour(driver, names=SHORT_NAMES):
    """Yields each scene's name while it is on the screen."""
    app = driver.app
    players = tuple(
        Player(seat, "human", COLOURS[seat], name, f"person-{seat}", FACES[1 + 4 * seat])
        for seat, name in enumerate(names)
    )

    def session(game, until=lambda match: False, **more):
        rules = {"caddy_driver": True} if game == "popeye" else {}
        for seed in range(1, 20):
            played = GameSession(replace(setup_for(game, seed=seed, rules=rules, **more), players=players))
            if until(play_randomly(played, until=until).match):
                return played
        raise AssertionError("no such moment")

    def settled(name):
        driver.wait(1)
        return name

    app.preferences.change(players=players)
    yield settled("menu")
    driver.press("album")
    yield settled("album-small")
    driver.press("cups")
    yield settled("album-no-cups")
    driver.press("records")
    yield settled("album-no-records")
    driver.press("back")
    driver.press("popeye")
    yield settled("setup")
    driver.press("options")
    yield settled("options")
    driver.press("back")
    for number in range(46):
        app.people.add(f"{names[number % 3][:13]} {number}", FACES[number % len(FACES)], COLOURS[number % 4])
    driver.press(("chair", 1))
    driver.press(("chair", 3))
    driver.press(("computer", "hard"))
    yield settled("setup-crowded")
    driver.press("people")
    yield settled("people")
    driver.press(driver.offered()[2])
    yield settled("person")
    driver.press("name")
    yield settled("name")
    for _page in range(3):
        driver.press("back")
    driver.press("board")
    yield settled("boards")
    driver.press("print")
    yield settled("print")
    driver.press("back")
    driver.press("make")
    yield settled("editor-start")
    driver.press("surprise")
    yield settled("editor-surprise")
    driver.press("more")
    driver.press("delete", hold=1.5)
    for key in ("make", "change"):
        driver.press(key)
    driver.press("dials")
    yield settled("editor-dials")
    driver.press("rubber")
    driver.tap(driver.page.renderer.point((1, 1)))
    yield settled("editor")
    driver.press("more")
    yield settled("editor-menu")
    driver.press("back")
    driver.press("back")
    yield settled("boards-with-a-draft")
    driver.press(next(it for it in driver.offered() if isinstance(it, tuple)))
    driver.press("more")
    driver.press("delete", hold=1.5)
    driver.press("deleted")
    yield settled("boards-deleted")
    driver.press("back")
    app.on_drop(shipped("boards") / "vlacek.yaml")
    yield settled("preview")
    app.on_drop(SAMPLES / "backup-1.kitchentable")
    yield settled("backup-offer")
    app.pages.go_home()
    for key in ("settings", "bring_in"):
        driver.press(key)
    yield settled("bring-in-nothing")
    for key in ("back", "save_everything"):
        driver.press(key)
    yield settled("saved-everything")
    for key in ("ok", "bring_in"):
        driver.press(key)
    yield settled("bring-in")
    for name, (game, moment) in MOMENTS.items():
        table = sit_down(driver, session(game, moment))
        if (
            table.choices.picker
            and not table.choices.picker.picked
            and (pieces := table.choices.picker.offer.options[-1].pieces)
        ):
            driver.press(pieces[0])
        table.turns.save()
        yield settled(name)
    driver.press("hint")
    driver.until(lambda: table.choices.picker.hinted)
    yield settled("hint")
    driver.press("pause")
    yield settled("pause")
    driver.press("hand_over")
    yield settled("hand-over")
    driver.press(("computer", "easy"))
    driver.press("pause")
    driver.press("settings")
    yield settled("settings")
    driver.press("voice")
    yield settled("voice")
    table = sit_down(driver, session("popeye", lambda it: it.position.turns > 2 and it.dice, real_dice=True))
    driver.press(("face", 3))
    yield settled("real-dice")
    driver.press("pause")
    driver.press("rules")
    yield settled("rules")
    driver.press("back")
    driver.press("resume")
    app.pages.open(RuleCardPage(app, table.view.rule_cards[-1]))
    yield settled("rule-card")
    explain = app.settings.explain
    app.preferences.change(explain=True, explained=())
    sit_down(driver, session(*MOMENTS["popeye"]))
    yield settled("explanation")
    app.pages.go_home()
    driver.press("vlacek")
    driver.press("start")
    yield settled("lesson-offer")
    app.preferences.change(explain=explain)
    driver.press("learn")
    yield settled("lesson")
    while "skip" in driver.offered():
        driver.press("skip")
    for _moment in moments(driver):
        pass
    yield settled("lesson-end")
    app.pages.go(table := start_game(app, session("mensch", lambda it: it.winners)))
    table.turns.save()
    app.home.keep_result(table.session, 0)
    driver.until(lambda: "rematch" in driver.offered())
    driver.until(lambda: not driver.page.needs_frames)
    yield "result"
    driver.press("stickers")
    yield settled("new-stickers")
    driver.press(driver.offered()[1])
    yield settled("sticker")
    driver.press("ok")
    driver.press("back")
    driver.press("details")
    driver.until(lambda: not driver.page.skips_frame_wait)
    yield settled("result-details")
    driver.press("coach")
    driver.until(lambda: not driver.page.skips_frame_wait)
    yield settled("coach")
    driver.press("costliest")
    yield settled("costliest-move")
    driver.press("back")
    driver.press("replay")
    driver.tap(driver.page.control("slider").rect.center)
    yield settled("replay")
    app.pages.go_home()
    yield settled("menu-with-games")
    yield from map(settled, _puzzles(driver))
    yield from map(settled, _cup(driver))
    yield from map(settled, _album(driver, players))
    driver.press("saved_games")
    yield settled("shelf")
    app.pages.open(Notice(app, _(saved_games.RUINED)))
    yield settled("notice")
    app.pages.open(UnsavedWarning(app))
    yield settled("unsaved")
    app.pages.go(moving_show(app, list(GAMES).index("vlacek")))
    driver.wait(30)
    yield "kiosk-show"
    app.pages.open(IdlePrompt(app))
    yield settled("kiosk-idle")
    app.pages.go(show_page(app, "still"))
    yield settled("kiosk-still")
    app.pages.go(QuickStart(app, GAMES["mensch"]))
    yield settled("kiosk-start")
    app.pages.open(start_kiosk(app))
    yield settled("kiosk-pin")
    app.pages.go(OperatorPage(app, Kiosk(hours=Hours(480, 1080), monitor=2)))
    driver.until(lambda: not driver.page.needs_frames)
    for tab in ("boards", "visitors", "screen"):
        driver.press(("tab", tab))
        yield f"kiosk-{tab}"


def _puzzles(driver):
    path = shipped_path()
    driver.press("workshop")
    yield "workshop"
    driver.press(next(key for key in driver.offered() if key[0] == "solver"))
    driver.press(path[0].id)
    yield "puzzle-first"
    solve(driver)
    driver.frame()
    driver.app.pages.close()  # The first sticker.
    yield "puzzle-solved"
    driver.press("leave")
    yield "puzzle-path"
    for name in GAMES:
        sit_down_to(driver, [it for it in path if it.game.name == name][-1])
        driver.press("hint")
        yield f"puzzle-{name}"
    driver.app.pages.go_home()


def _cup(driver):
    driver.press("cup")
    yield "cup-setup"
    driver.press("games")
    yield "cup-games"
    driver.press("ok")
    driver.press("start")
    yield "cup-start"
    for game in GAMES:
        driver.press("next")
        finish_quickly(driver)
        driver.press("cup")
        if game == "vlacek":
            yield "cup-standings"
    yield "cup-end"
    driver.press("next")
    driver.until(lambda: not driver.page.needs_frames)
    yield "cup-trophy"


def _album(driver, players):
    driver.press("album")
    yield "album-cups"
    driver.press("records")
    yield "album-records"
    driver.press("people")
    yield "album-people"
    while ("person", players[0].person) not in driver.offered():
        driver.press("later")
    driver.press(("person", players[0].person))
    yield "album-person"
    driver.press("back")
