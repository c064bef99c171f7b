"""`kitchen-table print`, through the installed command. Poppler reads the PDFs, where it is installed."""

import re
import shutil
import subprocess
import sys

import pygame
import pytest

from game.games.catalogue import GAMES
from game.system.resources import shipped
from tests.fonts import GREEK_FONT
from tests.tables import COMMAND, run

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")

NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None, "SDL_VIDEODRIVER": "x11"}


def classic(name):
    return shipped("boards") / f"{name}.yaml"


def railway(tmp_path, side):
    path = tmp_path / "dlouhá trať.yml"
    way = f"down 2, down-right 1, right {side}, down-right 1, down {side}"
    path.write_text(
        f"format: 1\ngame: vlacek\nname: Žofie’s (long) way\nline: [{way}]\nbuttons: [4]\n", "utf-8"
    )
    return path


def poppler(*arguments):
    done = subprocess.run(list(map(str, arguments)), capture_output=True, encoding="utf-8", check=True)
    assert done.stderr == ""
    return done.stdout


def pages(pdf):
    return poppler("pdftotext", pdf, "-").split("\f")[:-1]


def photographs(pdf):
    """Width, height and dots to the inch of each picture of a board or a coaster."""
    rows = [line.split() for line in poppler("pdfimages", "-list", pdf).splitlines()[2:]]
    return [(int(row[3]), int(row[4]), int(row[12])) for row in rows if row[8] == "jpeg"]


@needs_poppler
@pytest.mark.parametrize(
    ("name", "paper", "parts", "squares_across", "rule"),
    [
        ("mensch", "A4", 1, 12, "springboard"),
        ("vlacek", "letter", 1, 10, "scissors"),
        ("popeye", "letter", 11, 3.25, "3 across and 3 down"),
    ],
)
def test_a_set_is_a_board_tokens_and_rules(tmp_path, name, paper, parts, squares_across, rule):
    out = tmp_path / "Naše hra.PDF"
    done = run("print", classic(name), "--out", out, "--paper", paper, **NO_DISPLAY)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"({paper})" in poppler("pdfinfo", out)
    assert out.stat().st_size < 4_000_000
    board, tokens, rules = pages(out)
    assert GAMES[name].title in board
    assert "Classic" in board
    assert "Pieces" in tokens
    assert "Dice" in tokens
    assert rule in rules
    assert len(photographs(out)) == parts
    for width, _height, dots in photographs(out):
        assert dots >= 295
        assert width / dots * 25.4 / squares_across >= 15.5


@needs_poppler
def test_a_large_board_is_tiled_and_its_overlaps_match(tmp_path):
    out = tmp_path / "long.pdf"
    assert run("print", railway(tmp_path, 17), "--out", out).returncode == 0
    *tiles, _tokens, rules = pages(out)
    assert [re.search(r"Row (\d), column (\d)", it).groups() for it in tiles] == [
        *map(tuple, ("11", "12", "21", "22"))
    ]
    assert "Žofie’s (long) way" in tiles[0]
    assert "The button" in rules
    assert "The brake" not in rules
    poppler("pdfimages", "-j", "-l", 2, out, tmp_path / "tile")
    left, right = map(pygame.image.load, sorted(tmp_path.glob("tile*.jpg")))
    overlap = round(10 / 25.4 * photographs(out)[0][2])
    for y in range(0, left.height - overlap, overlap):
        under = pygame.transform.average_color(left, (left.width - overlap, y, overlap, overlap))
        over = pygame.transform.average_color(right, (0, y, overlap, overlap))
        assert under == pytest.approx(over, abs=4)


@pytest.mark.parametrize("name", ["mensch", "vlacek", "popeye"])
def test_a_png_of_a_green_board_shows_none_of_the_wooden_table(tmp_path, name):
    out = tmp_path / "board.png"
    assert run("print", classic(name), "--out", out, **NO_DISPLAY).returncode == 0
    picture = pygame.image.load(out)
    assert min(picture.size) > 1800
    assert picture.get_at((1, 1)) == pygame.Color("white")
    red, green, blue, _alpha = pygame.transform.average_color(picture)
    assert green > blue + 20  # Mensch has the palest lawn.
    assert green > 0.9 * red


@needs_poppler
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("suffix", ["pdf", "png"])
def test_what_is_to_be_coloured_in_has_only_black_lines_on_white(tmp_path, name, suffix):
    out = tmp_path / f"sheet.{suffix}"
    assert run("print", classic(name), "--out", out, "--colour-in", **NO_DISPLAY).returncode == 0
    if suffix == "pdf":
        poppler("pdftoppm", "-r", 150, out, tmp_path / "sheet")
    sheets = list(tmp_path.glob("*.ppm")) or [out]
    assert len(sheets) == (3 if suffix == "pdf" else 1)
    for sheet in map(pygame.image.load, sheets):
        data = pygame.image.tobytes(sheet, "RGB")
        red = data[::3]
        assert red == data[1::3] == data[2::3]
        assert 0.8 < (1 - len(red.translate(None, bytes(range(250, 256)))) / len(red)) < 0.99
        assert any(dark in red for dark in range(10))


@needs_poppler
@pytest.mark.parametrize(("flags", "paper"), [((), "letter"), (("--paper", "a4"), "A4")])
def test_the_paper_is_that_of_the_region_unless_it_is_named(tmp_path, flags, paper):
    out = tmp_path / "out.pdf"
    assert run("print", railway(tmp_path, 3), "--out", out, *flags, LC_ALL="en_US.UTF-8").returncode == 0
    assert f"({paper})" in poppler("pdfinfo", out)


def refused(board, out, cause):
    before = sorted(board.parent.iterdir())
    done = run("print", board, "--out", out)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
    assert sorted(board.parent.iterdir()) == before


def test_a_refusal_names_its_cause_and_keeps_the_old_file(tmp_path):
    out = tmp_path / "old.pdf"
    out.write_bytes(b"precious")
    refused(tmp_path / "missing.yaml", out, "missing.yaml")
    refused(railway(tmp_path, 75), out, "the limit is 16")
    board = railway(tmp_path, 5)
    refused(board, tmp_path / "nowhere" / "new.pdf", "no such folder")
    (tmp_path / "folder.pdf").mkdir()
    refused(board, tmp_path / "folder.pdf", "A folder")
    board.write_text(board.read_text("utf-8") + "signal: [3]\n", "utf-8")
    refused(board, out, f"{board}:6: ")
    assert out.read_bytes() == b"precious"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_write_that_fails_halfway_keeps_the_old_file(tmp_path):
    out = tmp_path / "old.pdf"
    out.write_bytes(b"precious")
    command = [
        "sh",
        "-c",
        'ulimit -f 400; exec "$@"',
        "sh",
        COMMAND,
        "print",
        classic("mensch"),
        "--out",
        out,
    ]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert "cannot be written" in done.stderr
    assert [(it, it.read_bytes()) for it in tmp_path.iterdir()] == [(out, b"precious")]


@needs_poppler
@pytest.mark.skipif(sys.platform != "linux", reason="only here can the fonts be chosen from outside")
def test_a_foreign_name_is_printed_in_a_system_font_or_else_with_a_warning(tmp_path):
    fonts = tmp_path / "fonts"
    fonts.mkdir()
    without_fontconfig = {
        "PATH": "",
        "HOME": str(tmp_path),
        "XDG_DATA_HOME": "",
        "XDG_DATA_DIRS": str(tmp_path),
    }

    def printed(name):
        board, pdf = railway(tmp_path, 3), tmp_path / "out.pdf"
        board.write_text(board.read_text("utf-8").replace("Žofie’s (long) way", f'"{name}"'), "utf-8")
        done = run("print", board, "--out", pdf, **without_fontconfig)
        assert name in pages(pdf)[0]
        poppler("pdftoppm", "-singlefile", "-r", 100, pdf, tmp_path / "sheet")
        return (tmp_path / "sheet.ppm").read_bytes(), "no font" in done.stderr

    question_marks, warned = printed("小明花")
    assert warned
    assert printed("Γιώ") == (question_marks, True)
    shutil.copy(GREEK_FONT, fonts)
    sheet, warned = printed("Γιώ")
    assert (sheet == question_marks, warned) == (False, False)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory in Linux's unit")
@pytest.mark.parametrize("way", ["down 450", "right 400, down 30"])
def test_a_png_of_a_very_long_board_needs_little_memory(tmp_path, way):
    (board := tmp_path / "long.yaml").write_text(f"format: 1\ngame: vlacek\nname: Long\nline: [{way}]\n")
    script = "import sys, game.cli; game.cli.main(sys.argv[1:]); print(open('/proc/self/status').read())"
    command = [sys.executable, "-c", script, "print", board, "--out", tmp_path / "long.png"]
    status = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert max(pygame.image.load(tmp_path / "long.png").size) == 8192
    assert int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) < 300_000
