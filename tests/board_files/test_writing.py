"""A board of any game is written as a file that gives the same board."""

import pytest
import yaml
from hypothesis import assume, example, given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.board_files.read_write import classic_board, read_board, validate_board, write_board
from game.games.catalogue import GAMES
from game.yaml_files.titles import normalise_title
from tests.board_files.round_trip import only_mistake, written_and_read
from tests.board_files.samples import SHIPPED, classic, mistakes_of

ANY_GAME = next(iter(GAMES.values()))
SIGNS = "ab1 :#'\"\\-[]{},&*!|>%@`“”„ůß\u200b\xad\ufeff\uffff\u0301\xa0\U000e0001🚂"


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_board_is_written_and_read_again(path):
    game, board = read_board(path, GAMES)
    assert validate_board(game, board) == []
    assert written_and_read(game, board) == board
    assert len(write_board(game, board).splitlines()) <= len(path.read_bytes().splitlines()) + 5


@given(st.text(SIGNS, max_size=40) | st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=12))
@example("No")
@example("1.10")
@example("null")
@example("Part 2: Home #1")
@example("“Ours”")
@example('ů" #"')
@example("<<")
def test_a_name_stays_text_whatever_it_contains(name):
    assume(normalise_title(name) not in ("", "\ue000"))
    board = replace(classic_board(ANY_GAME), name=name)
    assert written_and_read(ANY_GAME, board).name == normalise_title(name)
    assert yaml.safe_load(write_board(ANY_GAME, board))["name"] == normalise_title(name)


@pytest.mark.parametrize(("name", "words"), [(" ", "missing"), ("x" * 41, "longer"), ("a\x07", "control")])
def test_a_board_with_a_bad_name_is_not_written(name, words):
    board = replace(classic_board(ANY_GAME), name=name)
    assert only_mistake(ANY_GAME, board).location == ("name",)
    with pytest.raises(ValueError, match=words):
        write_board(ANY_GAME, board)


def test_the_character_that_stands_for_unparsed_lines_does_not_hide_a_mistake(tmp_path):
    (mistake,) = mistakes_of(tmp_path, classic("mensch", "[0, 30, 20, 10]", "\ue000"))
    assert "four starts" in mistake


def test_the_mistakes_of_one_line_keep_their_order(tmp_path):
    mistakes = mistakes_of(tmp_path, classic("vlacek", "[7, 20]", "[99, x, 1, y]"))
    assert all(words in it for words, it in zip(("99", "“x”", "arrow", "“y”"), mistakes, strict=True))
