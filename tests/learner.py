"""Goes through a lesson as somebody who cannot read."""

from game.play.turn_phases import Over
from game.scenes.shared.table.page import Table
from tests.driver import Keyboard


def open_lesson(driver, name):
    driver.press(name)
    driver.press("learn")
    return driver.page


def follow_the_hand(driver):
    """A finger or the mouse goes where the hand points. Keys and pads only confirm."""
    if isinstance(driver, Keyboard):
        driver.confirm(0)
    else:
        driver.tap(tuple(driver.page.host.aim.at))


def moments(driver, looking_seconds=0.5):
    """Yields whenever the learner is asked, or is told the effect of a step, until the lesson is over."""
    lesson = driver.page
    while isinstance(driver.page, Table):
        if lesson.turns.question:
            driver.wait(looking_seconds)
            yield lesson
            follow_the_hand(driver)
        elif lesson.turns.phase == Over():
            yield lesson
            driver.until(lambda: lesson.turns.phase != Over() or driver.page is not lesson)
        else:
            driver.frame()
