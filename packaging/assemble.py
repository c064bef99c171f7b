"""Freezes the program and wraps it for download. build.py runs this in the environment that it prepared."""

import shutil
import subprocess
import sys
from pathlib import Path

import for_linux
import for_macos
import for_windows
from project import DIST, LICENCES, NAME, PACKAGING, PROGRAM, WORK, run

LARGEST_DOWNLOAD = 21_000_000 if sys.platform == "win32" else 30_000_000


def freeze() -> None:
    spec = PACKAGING / f"{NAME}.spec"
    options = ("--noconfirm", "--distpath", DIST, "--workpath", WORK)
    # Run from the checkout, PyInstaller would find game/ there instead of the installed wheel.
    run(sys.executable, "-m", "PyInstaller", *options, spec, cwd=WORK)
    shutil.copy(LICENCES, PROGRAM)


def wrap() -> list[Path]:
    if sys.platform == "win32":
        return for_windows.wrap(with_installer="--no-installer" not in sys.argv)
    return for_macos.wrap() if sys.platform == "darwin" else for_linux.wrap()


def main() -> None:
    freeze()
    sizes = {path.name: path.stat().st_size for path in wrap()}
    for name, size in sizes.items():
        print(f"dist/{name}: {size / 1e6:.1f} MB")
    if max(sizes.values()) > LARGEST_DOWNLOAD:
        sys.exit(f"A download is larger than {LARGEST_DOWNLOAD / 1e6:.0f} MB.")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)  # The tool has said why.
