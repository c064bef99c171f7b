"""The Windows downloads: a portable zip and an installer."""

import os
import re
import shutil
import sys
from pathlib import Path

import icons
from project import COPYRIGHT, DIST, NAME, PACKAGING, PROGRAM, TITLE, VERSION, WORK, download, run

_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)
_ENGLISH, _UNICODE = 0x0409, 1200


def version_info(name: str) -> object:
    """What Explorer shows among an executable's properties."""
    from PyInstaller.utils.win32 import versioninfo as info  # It can only be imported on Windows.

    facts = {
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    table = info.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*it) for it in facts.items()]
    )
    language = info.VarStruct("Translation", [_ENGLISH, _UNICODE])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=_NUMBERS, prodvers=_NUMBERS),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


def wrap(*, with_installer: bool) -> list[Path]:
    archive = Path(shutil.make_archive(str(download("windows", "")), "zip", DIST, NAME))
    installer = download("windows", "-setup.exe")
    icons.banner()
    facts = {
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, _NUMBERS)),
        "COPYRIGHT": COPYRIGHT,
        "INSTALLER": installer.name,
        "KILOBYTES": sum(it.stat().st_size for it in PROGRAM.rglob("*")) // 1024,
    }
    # In a file, so that the makensis of Linux can finish a build that was made under Wine.
    (WORK / "facts.nsh").write_text("".join(f'!define {it} "{facts[it]}"\n' for it in facts), "utf-8")
    if not with_installer:
        return [archive]
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    if not makensis:
        print("makensis (NSIS) was not found, so no installer was made.", file=sys.stderr)
        return [archive]
    run(makensis, "-V2", PACKAGING / "windows" / "installer.nsi")
    return [archive, installer]
