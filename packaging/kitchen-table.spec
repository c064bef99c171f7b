# What PyInstaller freezes. build.py runs it.

import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, get_package_paths

sys.path.insert(0, SPECPATH)

import for_macos
import for_windows
import icons
import licences
from project import LICENCES, NAME, PACKAGING, TITLE, VERSION

# Libraries import these only if they are there, or for features that the game does not use.
UNUSED_MODULES = [
    *("numpy", "OpenGL", "pygame.sndarray", "pygame.surfarray"),
    *("ssl", "_ssl", "_hashlib"),  # OpenSSL. Python has SHA-256 of its own.
    *("bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid", "readline", "curses", "tkinter"),
    *("asyncio", "pydoc", "setuptools", "unittest"),
    "prism._dispatch",  # See game/speech/library.py.
]
UNUSED_FILES = r"portmidi\.dll|freesansbold|prism\.lib"
# Every system has these. An older copy of ours would be forced on its sound and graphics drivers.
SYSTEM_FILES = r"libgcc_s\.so|libstdc\+\+|libz\.so|api-ms-win-|ucrtbase"
LATE_HOOK = "pyi_rth_multiprocessing"


def wanted(files):
    return [it for it in files if not re.match(f"{UNUSED_FILES}|{SYSTEM_FILES}", Path(it[0]).name, re.I)]


def as_in_the_wheel(files):
    """pygame's hook puts its DLLs at the top, and PyInstaller puts them beside its modules once more."""
    pygame = Path(get_package_paths("pygame")[1])
    placed = {
        str(Path("pygame", Path(name).name)) if Path(source).parent == pygame else name: (source, kind)
        for name, source, kind in files
    }
    return [(name, *rest) for name, rest in placed.items()]


found = Analysis(
    [str(PACKAGING / "entry.py")],
    # Only the commands are imported by name. PyInstaller finds everything else from their import statements.
    # Prism's compiled module is the exception: it is in a folder that is no package, and imports cffi's.
    hiddenimports=[*collect_submodules("game.cli", on_error="raise"), "_cffi_backend"],
    binaries=[(str(it), "prism/_native") for it in Path(get_package_paths("prism")[1], "_native").iterdir()],
    datas=[
        *collect_data_files("game", excludes=["**/*.po", "**/*.pot", "py.typed"]),
        *collect_data_files("fontpkg_nunito", includes=["files/*"], excludes=["**/*Italic*"]),
    ],
    excludes=UNUSED_MODULES,
    # The LGPL asks that users can replace pygame-ce, so its modules stay outside the executable.
    module_collection_mode={"pygame": "pyc"},
    # Windows has two executables, and each would hold all the other modules.
    noarchive=sys.platform == "win32",
)
binaries, datas = as_in_the_wheel(wanted(found.binaries)), wanted(found.datas)
scripts = [it for it in found.scripts if it[0] != LATE_HOOK]
modules = PYZ(found.pure, [(name, path, "PYMODULE") for name, path, _ in found.scripts if name == LATE_HOOK])
licences.write(
    packed_modules=[it[0] for it in found.pure],
    loose_modules=[Path(it[0]).parts[0] for it in datas if it[0].endswith(".pyc")],
    libraries=[it[0] for it in binaries if it[2] == "BINARY"],
)


def executable(name, **options):
    return EXE(modules, scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    looks = {"icon": str(icons.ico()), "manifest": str(PACKAGING / "windows" / "manifest.xml")}
    executables = [
        executable(TITLE, console=False, version=for_windows.version_info(TITLE), **looks),
        executable(NAME, console=True, version=for_windows.version_info(NAME), **looks),
    ]
else:
    executables = [executable(NAME, console=sys.platform != "darwin")]

folder = COLLECT(*executables, binaries, datas, name=NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(LICENCES.name, str(LICENCES), "DATA")],
        name=for_macos.APP.name,
        icon=str(icons.icns()),
        version=VERSION,
        bundle_identifier=for_macos.IDENTIFIER,
        info_plist=for_macos.INFO,
    )
