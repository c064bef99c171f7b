"""Puzzles through the window: the path, the table, hints, and the short way to the editor."""

import pygame
import pytest

from game.engine.actions import Throw
from game.engine.puzzles import STAR
from game.play.turn_phases import Over
from game.puzzles.path import shipped_path
from game.puzzles.progress import Solved
from game.scenes.editor.page import EditorPage
from game.scenes.kiosk.show import show_on
from game.scenes.kiosk.who_plays import IdlePrompt
from game.scenes.menu.page import Menu
from game.scenes.setup.page import SetupPage
from game.scenes.shared.sticker_widgets import StickerCard
from game.scenes.shared.table.page import Table
from game.storage.kiosk import Kiosk
from tests.counted_time import counted_time
from tests.driver import Finger, Keyboard, Mouse, Pad
from tests.listener import Listener
from tests.puzzler import sit_down_to, solve, take, until_asked_or_over

PATH = shipped_path()
IDS = [it.id for it in PATH]


def first_with(*ideas):
    return next(it for it in PATH if it.ideas == ideas)


def stones(driver):
    return [key for key in driver.offered() if key in IDS or key.startswith("new-")]


def open_path(driver, person=""):
    driver.press("workshop")
    driver.press(("solver", person))


def solve_all_but(driver, *passed_over):
    for it in PATH:
        if it.id not in passed_over:
            driver.app.home.puzzles.add(Solved("", it.id, it.game.name, 4, unaided=True))


def test_every_puzzle_is_solved_along_the_path_and_new_ones_follow(launch):
    driver = launch(Finger, speed="instant")
    driver.stop_drawing()
    open_path(driver)
    driver.press(IDS[0])
    for puzzle in [*IDS, "new-1"]:
        driver.until(lambda: isinstance(driver.page, Table))
        assert driver.page.turns.proved.id == puzzle
        solve(driver)
        driver.press("next")
    solved = driver.app.home.puzzles.solved_by("")
    assert [(it.puzzle, it.unaided) for it in solved] == [(it, True) for it in [*IDS, "new-1"]]
    assert solved[-1].difficulty > 5


@pytest.mark.parametrize("device", [Mouse, Keyboard, Pad])
def test_each_device_solves_a_puzzle_of_each_game(launch, device):
    driver = launch(device, speed="instant", round_table=True)
    for idea in ("springboard", "bike", "two_turns"):
        sit_down_to(driver, first_with(idea))
        solve(driver)
        driver.press("next")
        assert not isinstance(driver.page, Table)


def test_a_wrong_try_plays_out_and_goes_back_by_itself(launch):
    driver = launch()
    table = sit_down_to(driver, proved := first_with("rebound"))
    take(driver, Throw(next(it for it in proved.puzzle.throws if it != proved.solutions[0][0].faces)))
    driver.wait(3)
    [last] = table.turns.left  # It waits for a tap.
    take(driver, Throw(last))
    assert isinstance(table.turns.phase, Over) and table.tabletop.state != proved.puzzle.state
    driver.wait(1)
    assert table.turns.left == ()
    driver.wait(1)
    assert (table.tabletop.state, table.turns.left) == (proved.puzzle.state, proved.puzzle.throws)
    assert driver.app.home.puzzles.on_file == []
    solve(driver)
    driver.wait(3)
    assert not table.needs_frames


def test_each_star_lies_where_the_winning_piece_ends(launch):
    driver = launch(speed="instant")
    driver.stop_drawing()
    for proved in (it for it in PATH if it.puzzle.goal.kind == STAR):
        tabletop = sit_down_to(driver, proved).tabletop
        star = tabletop.star
        solve(driver)
        assert any(it.collidepoint(tabletop.view.camera.point(star)) for it in tabletop.view.occupied())
        driver.press("next")


def test_hints_go_back_to_the_mistake_and_lead_on_one_step_at_a_time(launch):
    driver = launch(Keyboard, speed="instant")
    table = sit_down_to(driver, proved := PATH[-1])
    turns, solution = table.turns, proved.solutions[0]
    take(driver, solution[0])
    right = {it[1] for it in proved.solutions}
    take(driver, next(it for it in table.session.match.legal_actions if it not in right))
    for done in range(1, len(solution)):
        driver.press("hint")
        assert turns.line == solution[:done]
        driver.strike(pygame.K_RETURN)
        until_asked_or_over(driver)
    assert turns.is_solved
    assert [it.unaided for it in driver.app.home.puzzles.on_file] == [False]


def test_each_person_has_a_path_with_three_open_and_it_is_kept(launch):
    driver = launch(speed="instant")
    anna, opa = (driver.app.people.add(name, "fox", "Blue").id for name in ("Anna", "Opa"))
    open_path(driver, anna)
    assert stones(driver) == IDS[:3]
    driver.press(IDS[1])
    solve(driver)
    driver.until(lambda: isinstance(driver.page, StickerCard), frames=5)
    driver = launch()
    open_path(driver, anna)
    assert stones(driver) == IDS[:4]
    driver.press("back")
    driver.press(("solver", opa))
    assert stones(driver) == IDS[:3]


def test_after_a_path_full_of_hints_the_new_ones_are_easy(launch):
    driver = launch()
    for place, it in enumerate(PATH):
        driver.app.home.puzzles.add(Solved("", it.id, it.game.name, it.difficulty, unaided=place < 20))
    open_path(driver)
    driver.press("new-2")
    driver.until(lambda: isinstance(driver.page, Table))
    assert driver.page.turns.proved.difficulty < 1.5


def test_tapping_on_does_not_put_off_a_new_puzzle(launch):
    def frames_until_found(*, is_impatient):
        driver = launch()
        solve_all_but(driver)
        open_path(driver)
        with counted_time():
            driver.press("new-1")
            for frames in range(1, 1000):
                if isinstance(driver.page, Table):
                    return frames
                driver.press("new-1") if is_impatient else driver.frame()
        raise AssertionError("it is never found")

    assert frames_until_found(is_impatient=True) == frames_until_found(is_impatient=False) > 2


def test_a_puzzle_that_was_passed_over_does_not_come_back_among_the_new_ones(launch):
    driver = launch(speed="instant")
    solve_all_but(driver, IDS[40])
    open_path(driver)
    for key in ("later", "later", "new-2"):
        driver.press(key)
    driver.until(lambda: isinstance(driver.page, Table))
    solve(driver)
    driver.press("next")
    driver.until(lambda: isinstance(driver.page, Table))
    assert driver.page.turns.proved.id == "new-3"


def test_a_sticker_is_shown_to_whoever_leaves_during_the_cheering(launch):
    driver = launch()
    open_path(driver, driver.app.people.add("Anna", "fox", "Blue").id)
    driver.press(IDS[0])
    until_asked_or_over(driver)
    driver.press(PATH[0].solutions[0][-1])
    driver.until(lambda: driver.page.turns.is_solved)
    driver.press("leave")
    assert driver.page.sticker.name == "common/puzzles_1"
    driver.press("ok")
    assert stones(driver) == IDS[:4]


def test_a_visitor_who_leaves_a_hard_puzzle_is_back_on_its_page(launch):
    driver = launch(Finger, kiosk=Kiosk())
    for key in ("workshop", "earlier", IDS[60], "leave"):
        driver.press(key)
    assert stones(driver) == IDS[48:]


@pytest.mark.parametrize("left_at", ["path", "table"])
@pytest.mark.parametrize("ended_by", ["door", "idleness"])
def test_the_next_visitor_finds_no_stars(launch, left_at, ended_by):
    driver = launch(Finger, kiosk=Kiosk(idle_seconds=10), speed="instant")
    driver.stop_drawing()
    driver.press("workshop")
    driver.press(IDS[0])
    solve(driver)
    driver.press("leave" if left_at == "path" else "next")
    if ended_by == "idleness":
        driver.until(lambda: isinstance(driver.page, IdlePrompt), frames=110)
        assert driver.app.home.puzzles.on_file
        driver.until(lambda: show_on(driver.page), frames=160)
    else:
        for _ in range(1 if left_at == "path" else 2):  # At the table it asks first.
            driver.press("new_visitor")
        assert isinstance(driver.page, Menu)
    assert driver.app.home.puzzles.on_file == []


def test_a_kiosk_offers_all_puzzles_of_its_games_and_stores_nothing(launch, home):
    driver = launch(Finger, kiosk=Kiosk(games=("vlacek",)))
    driver.press("workshop")
    own = [it.id for it in PATH if it.game.name == "vlacek"]
    assert stones(driver) == own
    assert all(driver.page.control(it).picture for it in own)  # None looks locked.
    driver.press(own[5])
    solve(driver)
    driver.press("next")
    assert driver.page.turns.proved.id == own[6]
    driver.app.writer.wait()
    assert not (home / "family.sqlite").exists()


def test_the_voice_leads_a_child_to_the_first_sticker(launch):
    driver = launch(voice=True)
    open_path(driver, driver.app.people.add("Anna", "fox", "Blue").id)
    assert driver.speech.words[-2:] == [
        "Puzzles are at the top. Below them you can make your own board.",
        "Tap one that glows.",
    ]
    driver.press(IDS[0])
    until_asked_or_over(driver)
    driver.wait(9)
    solve(driver)
    driver.wait(1)
    assert "Solved!" not in driver.speech.words  # The sticker would cut it off.
    assert driver.speech.words[-1].startswith("It fits!")


def test_the_goal_is_said_at_each_try_even_by_a_voice_that_is_late(launch):
    driver = launch(voice=True)
    driver.speech.is_ready = False
    sit_down_to(driver, PATH[1])
    driver.speech.is_ready = True
    driver.wait(9)
    for face in (3, 4):
        take(driver, Throw((face,)))
    driver.wait(9)
    assert sum("Stop exactly on the star." in it for it in driver.speech.words) == 2


def test_a_screen_reader_is_told_the_goal_the_way_and_the_dice(launch):
    driver = launch(Keyboard, speech=Listener(screen_reader=True))
    sit_down_to(driver, PATH[1])
    driver.wait(1)
    told = " ".join(driver.speech.announced)
    assert "Stop exactly on the star. The star: 4. The button: 2. Dice: 3. Dice: 4." in told


@pytest.mark.parametrize(
    ("idea", "face", "way"),
    [("brake", 1, "The star: 9. The signal: 1. The cycle path: 4."), ("doksy", 2, "The star: 8. Dice")],
)
def test_a_screen_reader_is_told_the_way_from_where_the_train_is_now(launch, idea, face, way):
    driver = launch(Keyboard, speech=Listener(screen_reader=True))
    sit_down_to(driver, first_with(idea))
    take(driver, Throw((face,)))
    driver.press("goal")
    assert way in driver.speech.announced[-1]


def test_the_editor_is_two_taps_from_the_menu_and_leads_to_a_game(launch):
    driver = launch()
    for key in ("workshop", ("make", "vlacek"), "change"):
        driver.press(key)
    assert isinstance(driver.page, EditorPage)
    driver.until(lambda: "play" in driver.offered(), frames=50)
    driver.press("play")
    driver.until(lambda: isinstance(driver.page, SetupPage), frames=50)
    assert driver.page.chosen.choice.is_drawn
    driver.app.pages.go_home()
    for key in ("workshop", ("make", "vlacek")):
        driver.press(key)
    assert driver.page.control("change").words == "Change this board"
