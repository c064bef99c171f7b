"""The board chooser and the preview, reached from the set-up page or by dropping a file."""

import math
import os
import sys

import pygame
import pytest

from game.board_files.read_write import classic_board, read_board
from game.games.catalogue import GAMES
from game.scenes.boards.chooser import Chooser
from game.scenes.boards.preview import Preview
from game.scenes.setup.page import SetupPage
from game.scenes.shared.notice import Notice
from game.storage.kiosk import Kiosk, ListedBoard
from game.system.resources import shipped
from game.ui.widgets import Image, Label
from game.yaml_files.mistakes import BadFile
from tests.driver import Finger, Keyboard, Mouse, Pad
from tests.waiting import until


@pytest.fixture
def folder(home):
    (home / "boards").mkdir(parents=True)
    return home / "boards"


def write(path, game="vlacek", name="Ours", more=""):
    classic = (shipped("boards") / f"{game}.yaml").read_text(encoding="utf-8")
    path.write_text(classic.replace("name: Classic", f"name: {name}") + more, encoding="utf-8")
    return path


def settle(driver):
    driver.wait(1.2)
    driver.until(lambda: not driver.page.needs_frames)
    return driver.page


def open_chooser(driver, game="vlacek"):
    driver.open_set_up(game)
    driver.press("board")
    return settle(driver)


def turn_to(driver, path):
    for _ in range(5):
        if path in driver.offered():
            return
        driver.press("later")
    raise AssertionError(f"no card for {path}")


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frame()


def words(driver):
    return " ".join(it.text for it in driver.page.widgets if isinstance(it, Label))


def pictures(driver):
    return [pygame.image.tobytes(it.image, "RGB") for it in driver.page.widgets if isinstance(it, Image)]


def own(chooser):
    return [file.path.name for file in chooser.files if not file.is_shipped]


@pytest.mark.parametrize(
    ("device", "game", "size"),
    [
        (Mouse, "mensch", (800, 480)),
        (Finger, "popeye", (480, 800)),
        (Keyboard, "vlacek", (800, 480)),
        (Pad, "vlacek", (480, 800)),
    ],
)
def test_a_family_plays_on_its_own_board(launch, folder, device, game, size):
    path = write(folder / "Babiččina deska.YML", game)
    driver = launch(device, size=size)
    open_chooser(driver, game)
    assert all(min(control.rect.size) >= 48 for control in driver.page.controls)
    turn_to(driver, path)
    driver.press(path)
    driver.press("ok")
    assert "Board: Ours" in words(driver)
    driver.press("start")
    assert driver.page.tabletop.setup.board == read_board(path, GAMES)[1]


def test_bad_files_hide_nothing_and_stay_with_their_own_game(launch, folder):
    write(folder / "good.yaml")
    write(folder / "bad.Yaml", more="signal: 3\n")
    write(folder / "other.yaml", "mensch")
    write(folder / "other bad.yaml", "mensch", more="signal: 3\n")
    write(folder / ".#good.yaml")
    write(folder / "notes.txt")
    (folder / "noise.yml").write_bytes(bytes(range(256)))
    (folder / "folder.yaml").mkdir()
    driver = launch()
    assert own(open_chooser(driver)) == ["bad.Yaml", "good.yaml", "noise.yml"]
    turn_to(driver, folder / "bad.Yaml")
    driver.press(folder / "bad.Yaml")
    assert "signal" in words(driver)
    assert "play" not in driver.offered()


def test_pictures_come_one_with_each_frame(launch, folder):
    for name in "abc":
        write(folder / f"{name}.yaml", name=name)
    driver = launch()
    driver.press("vlacek")
    driver.press("board")
    counts = [driver.frame() or len(pictures(driver)) for _ in range(15)]
    assert counts[-1] >= counts[0] + 3
    assert all(counts[index + 1] - counts[index] <= 1 for index in range(14))


def test_the_last_of_many_boards_is_one_tap_away(launch, folder):
    for number in range(120):
        last = write(folder / f"{number}.yaml", name=f"Number {number}")
    driver = launch()
    assert own(open_chooser(driver)) == [f"{number}.yaml" for number in range(120)]
    driver.tap(driver.page.control("pages").rect.move(-2, 0).midright)
    driver.press(last)
    driver.press("ok")
    driver.press("board")
    assert settle(driver).selected.path == last
    assert last in driver.offered()


def test_the_chooser_follows_the_folder(launch, folder):
    driver = launch()
    chooser = open_chooser(driver)
    path = write(folder / "new.yaml")
    assert own(settle(driver)) == ["new.yaml"]
    turn_to(driver, path)
    driver.press(path)
    write(path, name="Renamed")
    settle(driver)
    path.unlink()
    settle(driver)
    assert own(chooser) == []
    driver.press("ok")
    assert driver.page.board.name == "Renamed"


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_for_a_text_editor_takes_a_free_name_and_says_where(launch, folder, game):
    taken = folder / f"my-{game}-1.yaml"
    taken.write_text("precious")
    driver = launch()
    open_chooser(driver, game)
    driver.press("preview")
    driver.press("copy")
    copy = folder / f"my-{game}-2.yaml"
    assert taken.read_text() == "precious"
    assert str(copy) in words(driver).replace("\n", "")
    driver.press("back")
    assert settle(driver).selected.path == copy
    driver.press("preview")
    driver.press("play")
    assert isinstance(driver.page, SetupPage)
    assert driver.page.board.name == "My board 2"


def test_a_folder_that_takes_no_file_gets_a_plain_message(launch, home):
    home.mkdir(exist_ok=True)
    (home / "boards").write_text("not a folder")
    driver = launch()
    open_chooser(driver)
    driver.press("preview")
    driver.press("copy")
    assert isinstance(driver.page, Notice)
    assert "could not be copied" in words(driver)
    driver.press("ok")
    driver.press("back")
    assert isinstance(driver.page, Chooser)


def test_the_preview_follows_each_way_of_saving_and_rests_between(launch, tmp_path, monkeypatch):
    path = write(tmp_path / "ours.yaml")
    driver = launch()
    drop(driver, path)
    before, draws = pictures(driver), []
    draw = driver.page.draw
    monkeypatch.setattr(driver.page, "draw", lambda surface: draws.append(words(driver)) or draw(surface))
    driver.wait(3)
    assert draws == []

    changed = path.read_text(encoding="utf-8").replace("signals: [7, 20]", "signals: [8]")
    path.write_text("")
    driver.wait(0.5)
    path.write_text(changed, encoding="utf-8")
    driver.wait(1.2)
    assert len(draws) == 1
    assert "mistake" not in draws[0]
    assert pictures(driver) != before

    write(tmp_path / "temporary").replace(path)
    driver.wait(0.7)
    assert pictures(driver) == before
    path.unlink()
    driver.wait(1.3)
    assert "1 mistake" in words(driver)


def test_every_mistake_is_shown_in_the_words_of_check(launch, tmp_path):
    path = write(tmp_path / "ours.yaml", more="".join(f"key{number}: 1\n" for number in range(6)))
    with pytest.raises(BadFile) as refusal:
        read_board(path, GAMES)
    driver = launch()
    drop(driver, path)
    shown = words(driver)
    driver.press("later")
    shown += words(driver)
    mistakes = str(refusal.value).splitlines()
    assert len(mistakes) == 6
    for mistake in mistakes:
        assert mistake.replace(f"{path}:", "Line ") in shown


def test_a_dropped_file_leads_to_its_own_game_as_it_was_last_saved(launch, tmp_path):
    driver = launch()
    drop(driver, tmp_path)
    assert "play" not in driver.offered()
    drop(driver, write(tmp_path / "golf.yaml", "popeye"))
    assert sum(isinstance(page, Preview) for page in driver.app.pages.stack) == 1
    write(tmp_path / "golf.yaml", "popeye", name="A moment ago")
    driver.press("play")
    assert (driver.page.game.name, driver.page.board.name) == ("popeye", "A moment ago")


def test_a_kiosk_offers_good_boards_and_no_files(launch, folder):
    path = write(folder / "good.yaml")
    bad = write(folder / "bad.yaml", more="signal: 3\n")
    driver = launch(Finger, kiosk=Kiosk(boards=(ListedBoard("vlacek", path), ListedBoard("vlacek", bad))))
    chooser = open_chooser(driver)
    assert own(chooser) == ["good.yaml"]
    turn_to(driver, path)
    driver.press(path)
    assert not {"make", "preview"} & set(driver.offered())
    assert "yaml" not in words(driver)
    drop(driver, path)
    assert driver.page is chooser


def test_only_shipped_names_are_translated(launch, folder, monkeypatch):
    monkeypatch.setattr("game.scenes.shared.boards.library._", str.upper)
    path = folder / "ours.yaml"
    path.write_text(write(path, name="Classic").read_text("utf-8").replace("[7, 20]", "[7]"), "utf-8")
    driver = launch()
    open_chooser(driver)
    assert classic_board(GAMES["vlacek"]).name.upper() in words(driver)
    turn_to(driver, path)
    driver.press(path)
    driver.press("ok")
    assert "Board: Classic" in words(driver)


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for xdg-open")
def test_the_folder_opens_in_the_file_manager(launch, folder, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    driver = launch()
    drop(driver, write(folder / "ours.yaml"))
    driver.press("folder")
    until(lambda: isinstance(driver.page, Notice) or driver.frame())
    driver.press("ok")
    told = tmp_path / "told"
    (tmp_path / "xdg-open").write_text(f'#!/bin/sh\nprintf %s "$1" > "{told}"\n')
    (tmp_path / "xdg-open").chmod(0o755)
    driver.press("folder")
    until(lambda: (told.exists() and told.read_text()) or driver.frame())
    assert told.read_text() == os.fspath(folder)


@pytest.mark.parametrize(("game", "line"), [("mensch", "track"), ("vlacek", "line")])
def test_the_preview_numbers_squares_as_the_file_does(launch, tmp_path, monkeypatch, game, line):
    path = write(tmp_path / "ours.yaml", game)
    cells = getattr(read_board(path, GAMES)[1], line)
    tags = []
    monkeypatch.setattr(
        "game.scenes.shared.boards.pictures.plate", lambda _on, tag, *_look: tags.append(tag.center)
    )
    drop(launch(size=(480, 800)), path)
    assert len(tags) == len(cells)
    unit = math.dist(tags[1], tags[20]) / math.dist(cells[1], cells[20])
    for tag, cell in zip(tags[1:], cells[1:], strict=True):
        assert ((pygame.Vector2(tag) - tags[1]) / unit + cells[1]).distance_to(cell) < 0.2


@pytest.mark.parametrize("count", [1, 2])
def test_the_first_own_boards_do_not_flatten_the_pictures(launch, folder, count):
    for number in range(count):
        write(folder / f"{number}.yaml", name=f"Ours {number}")
    images = [it.rect for it in open_chooser(launch()).widgets if isinstance(it, Image)]
    assert sum(min(it.size) > 120 for it in images) == 3 + count
