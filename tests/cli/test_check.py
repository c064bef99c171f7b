import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.games.catalogue import GAMES
from tests.board_files.samples import classic, saved
from tests.paths import SAMPLES
from tests.tables import run

FOLDER = SAMPLES / "boards-1"


@pytest.mark.parametrize("game", sorted(path.stem for path in FOLDER.glob("*.yaml")))
def test_format_1_reads_as_it_always_did(game, capsys):
    assert main(["check", str(FOLDER / f"{game}.yaml"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == json.loads((FOLDER / f"{game}.json").read_bytes())


@pytest.mark.parametrize(
    ("game", "fact"),
    [("mensch", "Springboards: 3"), ("vlacek", "turntable: 11"), ("popeye", "Squares: 9 × 6")],
)
def test_a_good_board_gets_a_summary(game, fact, capsys):
    assert main(["check", str(FOLDER / f"{game}.yaml")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith(GAMES[game].title)
    assert any(line.endswith(fact) for line in lines)


def test_the_path_does_not_matter(tmp_path):
    path = Path(shutil.copy(FOLDER / "vlacek.yaml", tmp_path / "Můj plán (2).YML"))
    assert json.loads(run("check", path, "--json").stdout) == json.loads(
        (FOLDER / "vlacek.json").read_bytes()
    )


def test_mistakes_go_to_standard_error_with_file_line_cause_and_fix(tmp_path):
    path = saved(tmp_path, classic("vlacek", "signals:", "signls:", "[13, 32]", "[13, 40]"))
    result = run("check", path, "--json", PYTHONIOENCODING="utf-8")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.splitlines() == [
        f"{path}:35: “signls” is not known here. Did you mean “signals”?",
        f"{path}:36: Square 40 cannot be reached: it is not on the board. The last square is 36.",
    ]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS may be asked for its language through SDL")
def test_it_needs_no_pygame():
    script = (
        "import sys; sys.modules['pygame'] = None; from game.cli import main; sys.exit(main(sys.argv[1:]))"
    )
    command = [sys.executable, "-c", script, "check", FOLDER / "popeye.yaml"]
    assert subprocess.run(command, capture_output=True, check=False).returncode == 0


@pytest.mark.parametrize(("steps", "is_warned"), [(29, False), (30, True)])
def test_a_board_too_large_to_see_passes_with_a_warning(tmp_path, capsys, steps, is_warned):
    path = saved(tmp_path, f"format: 1\ngame: vlacek\nname: Long\nline: [right {steps}]\n")
    assert main(["check", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    assert len(json.loads(out)["line"]) == steps + 1
    assert ("too large to see well on a screen: 31 × 1 squares" in err) == is_warned == bool(err)
