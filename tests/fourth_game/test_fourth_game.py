"""A new game needs its folder, board, art, translations and entry in the catalogue, and nothing else."""

import pytest

from tests.fourth_game.project import copy_with_frogs, edit, python_in

PYTEST = ("-m", "pytest", "-q", "-p", "no:cacheprovider")
PICTURES_AND_TEXTS = "tests/games/test_pictures_and_texts.py::test_no_picture_sound_or_text_is_missing[frogs]"
RULES = "tests/engine/test_contract.py::test_random_play_keeps_the_contract[frogs]"


@pytest.fixture
def project(tmp_path):
    return copy_with_frogs(tmp_path / "project")


def test_it_is_played_and_keeps_the_contracts(project, tmp_path):
    tests = ("tests/fourth_game/play_frogs.py", RULES, PICTURES_AND_TEXTS)
    done = python_in(project, *PYTEST, f"--basetemp={tmp_path / 'inner'}", *tests)
    assert done.returncode == 0, done.stdout


def test_one_test_names_every_picture_sound_and_text_that_is_missing(project, tmp_path):
    (project / "assets/art/frogs/box.svg").unlink()
    (project / "assets/art/frogs/pad.svg").unlink()
    edit(project / "game/games/frogs/view/view.py", '"splash"', '"plop"')
    edit(project / "assets/locale/cs.po", "Mokré nohy!", "")
    edit(project / "boards/frogs.yaml", "Village pond", "Mill pond")
    done = python_in(project, *PYTEST, f"--basetemp={tmp_path / 'inner'}", PICTURES_AND_TEXTS)
    assert done.returncode == 1
    assert (
        "frogs lacks:\n"
        "assets/art/frogs/box.svg\n"
        "assets/art/frogs/pad.svg\n"
        "assets/locale/cs.po: Mill pond\n"
        "assets/locale/cs.po: Wet feet!\n"
        "assets/locale/de.po: Mill pond\n"
        "assets/sounds/plop.wav\n"
    ) in done.stdout
