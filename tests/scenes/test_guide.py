import pytest

from game.resources import shipped
from game.scenes.guide import Guide
from game.scenes.notice import Notice
from game.scenes.rule_cards import RuleCardPage
from tests.driver import Finger

READING_SECONDS, DECIDING_SECONDS = 6, 1
WITH_A_GUIDE_BOARD = sorted(path.stem for path in shipped("assets").glob("guides/*.yaml"))


def follow_the_guide(driver):
    """As somebody who cannot read: close the pictures, tap the dice, and tap where the hand points."""
    guide = driver.page if isinstance(driver.page, Guide) else driver.app.pages.stack[0]
    seconds = 0
    while not isinstance(driver.page, Notice):
        if isinstance(driver.page, RuleCardPage):
            driver.press("ok")
            seconds += READING_SECONDS
        elif guide.turns.is_waiting:
            driver.press(guide.focused.key)
            seconds += DECIDING_SECONDS
        else:
            seconds += 0.1 * guide.animator.busy
            driver.frame()
    return guide, seconds


@pytest.mark.parametrize("name", WITH_A_GUIDE_BOARD)
def test_the_guided_game_takes_about_two_minutes_teaches_most_rules_and_is_not_saved(launch, home, name):
    driver = launch(Finger)
    driver.press(name)
    driver.press("learn")
    guide, seconds = follow_the_guide(driver)
    assert 90 < seconds < 170
    assert len(guide.explained) >= len(guide.view.rule_cards) - 3
    assert 0 in guide.session.match.winners
    assert not (home / "games").exists()
