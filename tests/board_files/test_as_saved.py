"""Files as editors save them and people type them read like the clean file."""

import codecs
import unicodedata

import pytest

from game.games.catalogue import GAMES
from game.yaml_files.document import read_document
from game.yaml_files.mistakes import BadFile
from tests.board_files.samples import board_of, classic, mistakes_of, saved


def outside_the_name(change, text):
    return "".join(line if line.startswith("name:") else change(line) for line in text.splitlines(True))


WAYS_OF_SAVING = {
    "utf-8 with mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "trailing spaces": lambda text: text.replace("\n", " \t \n"),
    "blank lines": lambda text: text.replace("\n", "\n      \n\n"),
    "capitals": lambda text: outside_the_name(str.upper, text),
    "small letters": lambda text: outside_the_name(str.lower, text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "tabs after colons": lambda text: text.replace(": ", ":\t"),
    "a comment on each line": lambda text: text.replace("\n", "  # mine\n"),
    "code fence": lambda text: f"```yaml\n{text}```\n",
    "document marks": lambda text: f"---\n{text}...\n",
    "dots made one sign": lambda text: text.replace("...", "…"),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", WAYS_OF_SAVING)
def test_the_way_of_saving_changes_nothing(tmp_path, game, way):
    assert board_of(tmp_path, WAYS_OF_SAVING[way](classic(game))) == board_of(tmp_path, classic(game))


@pytest.mark.parametrize(
    ("game", "old", "new"),
    [
        ("vlacek", "right 4", "Right  4"),
        ("vlacek", "right 4", "right4"),
        ("vlacek", "right 4", "4 right"),
        ("vlacek", "- up-left 1", "- up left 1"),
        ("vlacek", "- up-left 1", "- left_up 1"),
        ("vlacek", "[4, 15, 29]", "4, 15, 29"),
        ("vlacek", "[4, 15, 29]", "4,15,29"),
        ("vlacek", "[4, 15, 29]", "4; 15; 29"),
        ("vlacek", "[4, 15, 29]", "['4', \"15\", 029,]"),
        ("vlacek", "side_tracks", "Side Tracks"),
        ("vlacek", "game: vlacek", "game: Vláček"),
        ("vlacek", "[down 1, down-left 1, down 1]", "down 1, down-left 1, down 1"),
        ("mensch", "20, 10]", "20, 010]"),
        ("popeye", "|\n    ...\n    .1.\n    ...", "[..., .1., ...]"),
        ("popeye", "|\n    ...\n    .1.\n    ...", "...\n    .1.\n    ..."),
        ("popeye", "    .1.", "    . 1 ."),
        ("popeye", "    .1.", "    .1. #first"),
    ],
)
def test_harmless_spellings(tmp_path, game, old, new):
    assert board_of(tmp_path, classic(game, old, new)) == board_of(tmp_path, classic(game))


def test_an_alias_repeats_a_coaster(tmp_path):
    blank = "|\n    ...\n    ...\n    ...\n"
    text = classic("popeye", f"{blank}  - {blank}", f"&blank {blank}  - *blank\n")
    assert board_of(tmp_path, text) == board_of(tmp_path, classic("popeye"))


@pytest.mark.parametrize(
    "name", ["No", "1.10", "010", "null", "~", "2026-12-24", "Oma's, 1,5", "C# 👩‍💻", "👩‍💻" * 40]
)
def test_a_name_stays_as_typed(tmp_path, name):
    assert board_of(tmp_path, classic("mensch", "Classic", name)).name == name


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Größte Brücke", "cp1252"),
        ("Můj vláček", "cp1250"),
        ("Поезд", "cp1251"),
        ("火车", "gbk"),
        ("Ours", "utf-16-le"),
        ("Ours", "utf-16-be"),
        ("Ours", "utf-32"),
    ],
)
def test_no_other_encoding_is_guessed(tmp_path, name, encoding):
    content = classic("mensch", "Classic", name).encode(encoding)
    assert mistakes_of(tmp_path, content) == [
        " This file is not plain text in UTF-8. Save it as plain text with the encoding UTF-8."
    ]
    assert (tmp_path / "ours.yaml").read_bytes() == content


def test_separate_accents_are_joined(tmp_path):
    text = classic("mensch", "Classic", unicodedata.normalize("NFD", "Žluťásek"))
    assert board_of(tmp_path, text).name == "Žluťásek"


def test_flags_and_leading_zeros(tmp_path):
    def understand(root):
        fields = root.fields(("flags", "pin"))
        return [it.flag() for it in fields["flags"].items()], fields["pin"].text()

    path = saved(tmp_path, "flags: [Yes, no, ON, off, true, False]\npin: 0010")
    assert read_document(path, understand) == ([True, False] * 3, "0010")


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "---\n"])
def test_a_file_may_be_empty_only_if_the_caller_says_so(tmp_path, text):
    path = saved(tmp_path, text)
    assert read_document(path, lambda root: root.fields((), ("pin",)), may_be_empty=True) == {}
    with pytest.raises(BadFile, match="empty"):
        read_document(path, lambda root: root.fields((), ("pin",)))


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Zahrádka #2", "Zahrádka"),
        ("Garden #žlutá", "Garden"),
        ('The 12" board  # ours', 'The 12" board'),
        ("Grandma’s  # it’s “hers”", "Grandma’s"),
    ],
)
def test_a_comment_after_a_name_is_cut_off(tmp_path, written, name):
    text = classic("mensch", "name: Classic", f"name: {written}")
    assert board_of(tmp_path, text).name == name
