"""The names and places that the build's scripts share."""

import platform
import runpy
import subprocess
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
WORK = ROOT / "build" / "frozen"
DIST = ROOT / "dist"

NAME = "kitchen-table"
TITLE = "Kitchen Table"
VERSION: str = runpy.run_path(str(ROOT / "game" / "version.py"))["__version__"]
COPYRIGHT = next(line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "(c)" in line)

PROGRAM = DIST / NAME
"""The unpacked program's folder."""
LICENCES = WORK / "LICENCES.txt"


def download(system: str, ending: str) -> Path:
    return DIST / f"{NAME}-{VERSION}-{system}-{platform.machine().lower()}{ending}"


def run(*command: str | Path, cwd: Path | None = None) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
