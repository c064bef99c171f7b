import json
import shutil

from game.play.players import Player
from game.storage.settings import Settings, SettingValues
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "settings-1.json"


def test_settings_players_and_wins_are_remembered_and_flags_are_not(launch):
    driver = launch(speed="instant")
    for key in (
        "settings",
        "large_text",
        "back",
        "vlacek",
        ("colour", 0),
        "options",
        "exact_terminus",
        "back",
        "start",
    ):
        driver.press(key)
    session = driver.page.session
    driver.play_to_the_result()
    driver.app.writer.wait()

    again = launch()
    assert (again.app.settings.large_text, again.app.settings.speed) == (True, "normal")
    assert list(again.app.home.results.entries) == [session.identity]
    again.press("vlacek")
    again.press("start")
    assert again.page.tabletop.setup.players == session.setup.players
    assert again.page.tabletop.setup.house_rules == {"exact_terminus": True, "quick_start": False}


def test_the_frozen_sample_of_format_1_opens_whole(launch, home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "settings.json")
    app = launch().app
    assert "mensch" in [control.key for control in app.pages.top.controls]
    assert (app.preferences.language, app.settings.speed, app.settings.volume) == ("cs", "calm", 40)
    assert app.settings.players == (Player(0, "human", "Pink", "Žofie"), Player(2, "hard", "Blue"))
    assert app.settings.house_rules == {"popeye": {"caddy_driver": True, "brutus_bars": False}}
    assert [(it.person.name, it.wins) for it in app.home.collections()] == [("Žofie", 3), ("", 1)]


def test_an_unknown_setting_is_kept(launch, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "music": true}')
    driver = launch()
    for key in ("settings", "large_text"):
        driver.press(key)
    stored = json.loads((home / "settings.json").read_bytes())
    assert (stored["music"], stored["large_text"]) == (True, True)


def test_every_setting_has_a_typed_name():
    assert set(SettingValues.__annotations__) == set(Settings.__struct_fields__)
