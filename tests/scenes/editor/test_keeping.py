"""Drafts and boards that come from another home are added, and replace nothing."""

import msgspec
import pytest

from game.storage.drafts import Draft, UndoStep
from game.storage.home import open_home
from game.storage.own_boards import keep_board, own_paths
from game.storage.records import Records, add_records, all_records


def test_a_draft_is_added_once_and_another_version_beside_it(home):
    steps = tuple(UndoStep(f"Žofie's {number}", '{"line":[]}') for number in range(12))
    records = Records(drafts=(Draft("vlacek", steps, 3, "a.yaml"), Draft("vlacek", steps[:5], 3, "a.yaml")))
    carried = msgspec.json.decode(msgspec.json.encode(records), type=Records)
    for _time in range(2):
        with open_home() as family:
            family.database.change(lambda connection: add_records(connection, carried))
    with open_home() as family:
        assert all_records(family.database) == records


def test_a_board_is_kept_once_and_never_over_another(home):
    wishes = [("a.yaml", b"1"), ("a.yaml", b"2"), ("b.yaml", b"1"), ("a.yaml", b"2")]
    assert [keep_board(*it).name for it in wishes] == ["a.yaml", "a-2.yaml", "a.yaml", "a-2.yaml"]
    assert {it.name: it.read_bytes() for it in own_paths()} == {"a.yaml": b"1", "a-2.yaml": b"2"}


@pytest.mark.parametrize(
    ("wish", "name"),
    [
        ("../../up.yaml", "up.yaml"),
        ("C:\\up.YML", "C  up.YML"),
        (".yaml", "board.yaml"),
        ("nul.yaml", "board-nul.yaml"),
        ("a.yaml (conflict)", "a.yaml (conflict).yaml"),
        ("ž" * 300, "ž" * 100 + ".yaml"),
    ],
)
def test_any_name_gives_a_listed_file_in_the_boards_folder(home, wish, name):
    assert [keep_board(wish, b"1")] == own_paths() == [home / "boards" / name]
