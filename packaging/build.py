#!/usr/bin/env python3
"""Builds Kitchen Table for the system that it runs on, into dist/. It needs only Python and pip."""

import os
import shutil
import subprocess
import sys
import venv
from argparse import ArgumentParser
from pathlib import Path

from project import PACKAGING, ROOT, WORK, run


def prepare_environment() -> Path:
    """A fresh environment with the pinned packages and this checkout's wheel. Returns its Python."""
    folder = WORK / "venv"
    venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    install = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps")
    run(*install, "--requirement", PACKAGING / "requirements.txt")
    # Freezing the wheel gives both the same files in the same places, compiled translations included.
    run(*install, "--no-build-isolation", ROOT)
    run(python, "-m", "pip", "check")  # Fails if the pins have fallen behind pyproject.toml.
    return python


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--no-installer", action="store_true", help="on Windows, do not run NSIS")
    parser.parse_args()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("PYI_LOG_LEVEL", "WARN")
    if WORK.exists():
        shutil.rmtree(WORK)
    try:
        run(prepare_environment(), PACKAGING / "assemble.py", *sys.argv[1:])
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build failed at: {' '.join(map(str, error.cmd))}")


if __name__ == "__main__":
    main()
