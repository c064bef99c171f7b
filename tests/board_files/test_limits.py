"""What is too large, too deep or no text at all is refused in a few words and little memory."""

import os
import tracemalloc
from pathlib import Path

import pytest

from game.board_files.read_write import read_board
from game.games.catalogue import GAMES
from game.yaml_files.mistakes import BadFile
from tests.board_files.samples import classic, course, head, mistakes_of

LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))
TOO_MUCH = {
    "bytes": ("#" * 200_001, "larger than 200 kB"),
    "lines": ("\n" * 5_001, "more than 5000 lines"),
    "brackets": ("line: " + "[" * 200, "more than 10 deep"),
    "dashes": ("- " * 200, "more than 10 deep"),
    "values": ("line: [" + "1, " * 5_001 + "]", "more than 5000 values"),
    "values without brackets": (head("vlacek") + "buttons: " + "1, " * 5_001, "more than 5000 values"),
    "aliases of aliases": (LAUGHS, "more than 5000 values"),
    "aliases": ("a: [&a x" + ", *a" * 201 + "]", "more than 200 aliases"),
    "an alias within itself": (classic("vlacek", "[7, 20]", "&a [*a]"), "“*a”"),
    "squares": (head("vlacek") + "line: right 999999999", "more than 2000 squares"),
    "width": (head("vlacek") + "line: [right 300, down 1, right 300]", "more than 500 squares wide"),
    "fields": (course(16, 16, 3, *"T123456OB"), "more than 2000 squares"),
    "digits": (classic("mensch", "format: 1", "format: " + "9" * 9_000), "does not fit"),
    "a document of Word": (b"PK\x03\x04\x14\x00\x06\x00\x08\x00\xff\xfe\x41\x42", "not plain text"),
    "rich text": (b"{\\rtf1\\ansi format: 1}", "not plain text"),
    "half a letter": (classic("mensch").encode("utf-16")[:-1], "not plain text"),
}


@pytest.mark.parametrize("what", TOO_MUCH)
def test_past_a_limit(tmp_path, what):
    content, words = TOO_MUCH[what]
    tracemalloc.start()
    try:
        (mistake,) = mistakes_of(tmp_path, content)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert words in mistake
    assert len(mistake) < 200
    assert peak < 10_000_000


def test_only_twenty_mistakes_are_shown(tmp_path):
    mistakes = mistakes_of(tmp_path, classic("mensch") + "".join(f"key{n}: 1\n" for n in range(50)))
    assert len(mistakes) == 21
    assert mistakes[-1] == " There are 30 more mistakes."


@pytest.mark.parametrize(("name", "words"), [("", "folder"), ("none", "no such"), ("a\0b", "no such")])
def test_what_is_no_file(tmp_path, name, words):
    with pytest.raises(BadFile, match=words):
        read_board(tmp_path / name, GAMES)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such pipes")
def test_a_pipe_or_a_device_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    for path in (tmp_path / "pipe.yaml", Path(os.devnull)):
        with pytest.raises(BadFile, match="device"):
            read_board(path, GAMES)
