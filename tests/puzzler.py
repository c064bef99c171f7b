"""Plays puzzles with a driver's own device."""

from game.engine.actions import Throw
from game.play.turn_phases import Over
from game.scenes.puzzles.host import start_puzzle
from game.scenes.puzzles.workshop import GUEST_PLAYER


def sit_down_to(driver, proved):
    driver.app.pages.open(start_puzzle(driver.app, proved, GUEST_PLAYER, driver.app.pages.close))
    until_asked_or_over(driver)
    return driver.page


def until_asked_or_over(driver):
    turns = driver.page.turns
    driver.until(lambda: turns.question or isinstance(turns.phase, Over))


def take(driver, action):
    """Press the action's die, button or place, after picking its piece if that is needed."""
    table = driver.page
    if isinstance(action, Throw):
        driver.press(next(it.key for it in table.controls if getattr(it, "faces", None) == action.faces))
    elif table.control(("button", action)):
        driver.press(("button", action))
    else:
        if not table.control(action):
            driver.press(
                next(it for it in table.choices.picker.offer.options if it.action == action).pieces[0]
            )
        if table.turns.question:
            driver.press(action)
    until_asked_or_over(driver)


def solve(driver):
    turns = driver.page.turns
    until_asked_or_over(driver)
    while turns.question:
        take(driver, turns.proved.solutions[0][len(turns.line)])
    assert turns.is_solved, turns.proved.id
