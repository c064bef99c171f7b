"""Changing `kiosk.yaml`, in every style that the kiosk reads."""

import io
import re

import pytest

from game.cli import main
from game.storage.kiosk import SEALED_PIN
from game.storage.kiosk_file import read_kiosk
from game.storage.kiosk_writing import write_values

OLD = f"pbkdf2-sha256/1/{'0' * 32}/{'1' * 64}"
STYLES = [
    "idle_seconds: 45",
    "    idle_seconds: 45  # přestávka\n    games:\n    - mensch\n",
    "---\nidle_seconds: 45\n...\n# konec\n",
    "%YAML 1.1\n---\nidle_seconds: 45\n",
    "```yaml\nidle_seconds: 45\n```\n",
    "{idle_seconds: 45, games: [mensch]}  # krátce",
    '{\n  "idle_seconds": 45\n}\n',
    f'{{"pin": "{OLD}", "idle_seconds": 45}}',
    f"pin:  # tajné\n  {OLD}\nidle_seconds: 45\n",
    f"pin: >-  # tajné\n  {OLD}\n\nidle_seconds: 45\n",
    f"idle_seconds: 45\n'PIN' :\t'{OLD}'  # tajné\n",
    f"# pin: 1234\n? pin\n: {OLD}\nidle_seconds:\xa045\n",
    "pin:\nidle_seconds: 45\n",
    "pin:   # později\nidle_seconds: 45\n",
    "  pin: 1234 # špatně\n  idle_seconds: 45\n",
    "idle_seconds: 45\nlayout: >\n  upright",
    "idle_seconds: 45\ngames:\n  mensch,\n  popeye\n\n\n",
]
SAVED_AS = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]


@pytest.fixture
def set_up(home, monkeypatch):
    monkeypatch.setattr("game.storage.kiosk._ROUNDS", 2)
    home.mkdir()

    def run(content, typed="2468\n"):
        (home / "kiosk.yaml").write_bytes(content)
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(["kiosk-setup"]), (home / "kiosk.yaml").read_bytes()

    return run


@pytest.mark.parametrize("text", STYLES)
def test_the_pin_is_set_and_all_else_stays(set_up, text):
    for encoding, line_end in SAVED_AS:
        status, content = set_up(text.replace("\n", line_end).encode(encoding))
        assert (status, read_kiosk().opens_with("2468"), read_kiosk().idle_seconds) == (0, True, 45)
        after = content.decode(encoding)
        assert re.findall("#[^\r\n]*", after) == re.findall("#.*", text)
        assert set(re.findall("\r\n|\r|\n", after)) <= {line_end if "\n" in text else "\n"}
        assert len(SEALED_PIN.findall(after)) == 1


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf", b"# nothing yet", b"---\n", b"---\n...\n", b"{}"])
def test_a_file_without_keys_gets_the_pin(set_up, content):
    assert set_up(content)[0] == 0
    assert read_kiosk().opens_with("2468")


@pytest.mark.parametrize(
    "content", [b"idle_seconds: soon\n", b"games: [mensch\n", b"- mensch\n", b"format: 9\n"]
)
def test_a_file_with_a_mistake_is_left_alone_and_the_mistake_is_named(set_up, home, capsys, content):
    assert set_up(content) == (1, content)
    assert capsys.readouterr().err.startswith(f"{home / 'kiosk.yaml'}:1: ")


def test_a_big_endian_file_stays_one(set_up):
    status, content = set_up("\ufeffidle_seconds: 45\n".encode("utf-16-be"))
    assert (status, read_kiosk().opens_with("2468")) == (0, True)
    assert content.decode("utf-16-be").startswith("\ufeffidle_seconds: 45\npin: ")


@pytest.mark.parametrize("encoding", ["cp1250", "utf-16-le", "utf-32"])
def test_a_file_in_another_encoding_is_left_alone_and_the_cure_is_named(set_up, capsys, encoding):
    content = "idle_seconds: 45  # přestávka\n".encode(encoding)
    assert set_up(content) == (1, content)
    assert "with the encoding UTF-8" in capsys.readouterr().err


def test_without_a_pin_nothing_changes(set_up):
    assert set_up(b"idle_seconds: 45", "\n") == (0, b"idle_seconds: 45")


@pytest.mark.parametrize(
    "text",
    [
        *STYLES[:12],
        *STYLES[-2:],
        "games:  # které\n- mensch  # první\n# druhá:\n- vlacek\nidle_seconds: 45\n",
        "games: [\n  mensch,  # první\n  vlacek\n]  # konec\nidle_seconds: 45\n",
        "games: 'mensch'\nidle_seconds: 45\n",
    ],
)
def test_lists_and_other_values_are_set_and_the_comments_stay(home, text):
    home.mkdir()
    (home / "kiosk.yaml").write_bytes(text.encode())
    write_values({"games": "[popeye, vlacek]", "hours": "08:00-18:00", "layout": "round-table"})
    kiosk = read_kiosk()
    assert (kiosk.games, kiosk.hours.closes, kiosk.round_table) == (("popeye", "vlacek"), 1080, True)
    assert kiosk.idle_seconds == 45
    assert re.findall("#.*", (home / "kiosk.yaml").read_text(encoding="utf-8")) == re.findall("#.*", text)
