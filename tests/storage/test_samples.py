"""One family's evening, frozen in each of the formats that hold help, a cup's plans and puzzles."""

import shutil

import pytest

from game.storage import save_file
from game.storage.backup_file import read_backup
from game.storage.bring_in import bring_in
from game.storage.home import open_home
from game.storage.kiosk import Hours
from game.storage.kiosk_file import read_kiosk
from game.storage.records import all_records
from tests.paths import SAMPLES
from tests.scenes.test_cup import press

SAVE = SAMPLES / "save-1-helped.jsonl"


def copy_database(home):
    (home / "games").mkdir(parents=True)
    shutil.copy(SAVE, home / "games")
    shutil.copy(SAMPLES / "family-1.sqlite", home / "family.sqlite")


def bring_in_backup(home):
    with open_home() as opened:
        bring_in(opened, read_backup(SAMPLES / "backup-1.kitchentable"))


@pytest.mark.parametrize("lay_out", [copy_database, bring_in_backup])
def test_the_database_and_the_backup_open_whole_and_their_cup_goes_on(lay_out, home, launch):
    lay_out(home)
    driver = launch()
    records = all_records(driver.app.home.database)
    opa, zofie = records.people
    assert [(it.name, it.help) for it in records.people] == [("Opa", "none"), ("Žofie", "some")]
    assert [(it.person, it.wins) for it in records.earlier_wins] == [(opa.id, 7)]
    assert [(it.game, it.players[0].help) for it in records.results] == [
        ("vlacek", "none"),
        ("mensch", "much"),
    ]
    assert [(it.games, it.wins, len(it.stickers)) for it in driver.app.home.collections()] == [
        (9, 8, 4),
        (2, 1, 7),
    ]
    assert [(it.person, it.puzzle, it.difficulty, it.unaided) for it in records.puzzles] == [
        (zofie.id, "mensch-6824369b", 0.42, True),
        (zofie.id, "vlacek-654937bb", 0.42, True),
    ]
    draft = records.drafts[0]
    assert (len(records.drafts), len(draft.steps), draft.steps[draft.now].name) == (3, 4, "Žofiin kruh")
    given_up, cup = records.cups
    assert (given_up.ended, cup.ended, cup.games) == (True, False, ("mensch", "vlacek"))
    assert [(it.board["name"], it.house_rules["quick_start"]) for it in cup.plans.values()] == [
        ("Bedtime", True),
        ("Omas Bahn", True),
    ]
    driver.press("cup")
    assert driver.page.standings.points == {"mensch": {0: 4, 2: 3}}
    driver.press("next")
    session = driver.page.session
    assert (session.setup.board.name, len(session.match.steps)) == ("Omas Bahn", 10)


def test_the_saved_game_with_help_opens_whole():
    save = save_file.decode(SAVE.read_bytes())
    session = save.open()
    assert (save.damaged, len(session.match.steps)) == (False, 10)
    assert ([it.help for it in session.setup.players], session.most_help) == (["some", "none"], {0: "much"})


def test_the_settings_with_voices_and_help_open_whole(launch, home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1-voices.json", home / "settings.json")
    driver = launch()
    settings = driver.app.settings
    assert settings.voices == {"cs": "Czech", "de": "German"}
    assert (settings.slow_voice, settings.announce) == (True, True)
    press(driver, "mensch", "start")
    assert [it.help for it in driver.page.session.setup.players] == ["much", "none"]


def test_the_kiosk_with_boards_and_hours_opens_whole():
    kiosk = read_kiosk(SAMPLES / "kiosk-1-hours.yaml")
    assert [(it.game, it.path.stem) for it in kiosk.boards] == [
        ("vlacek", "vlacek-bedtime"),
        ("vlacek", "vlacek"),
        ("mensch", "mensch-butterfly"),
    ]
    assert (kiosk.games, kiosk.hours, kiosk.monitor) == (("vlacek", "mensch"), Hours(510, 1080), 2)
    assert not (kiosk.has_moving_show or kiosk.offers_cup)
    assert not (kiosk.offers_typed_names or kiosk.offers_real_dice)
    assert kiosk.opens_with("2468") and not kiosk.opens_with("2469")
