"""Adds the game in `frogs/` to a copy of the project, in the steps that docs/adding-a-game.md gives."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tests.texts import ROOT

FROGS = Path(__file__).parent / "frogs"


def copy_with_frogs(copy):
    for folder in ("game", "assets", "boards"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copytree(ROOT / "tests", copy / "tests", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", copy)

    for folder in ("game", "boards", "assets/art"):
        shutil.copytree(FROGS / folder, copy / folder, dirs_exist_ok=True)
    for translations in FROGS.glob("assets/locale/*.po"):
        _add_translations(translations, copy / "assets" / "locale" / translations.name)
    catalogue = copy / "game" / "games" / "catalogue.py"
    edit(catalogue, "from game.games import ", "from game.games import frogs, ")
    edit(catalogue, ".GAME,\n]", ".GAME,\n    frogs.GAME,\n]")
    return copy


def _add_translations(new, po_path):
    """Also compiles them, as installing would."""
    po_path.write_bytes(po_path.read_bytes() + b"\n" + new.read_bytes())
    with po_path.open("rb") as po, (po_path.with_suffix("") / "LC_MESSAGES" / "messages.mo").open("wb") as mo:
        write_mo(mo, read_po(po))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path} should hold {old!r} once"
    path.write_text(text.replace(old, new), encoding="utf-8")


def python_in(copy, *arguments):
    """Run Python so that it, and any command that it starts, imports the copy and not the checkout."""
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=copy,
        env=os.environ | {"PYTHONPATH": str(copy), "PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=600,
        check=False,
    )
