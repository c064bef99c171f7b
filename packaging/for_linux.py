"""The Linux downloads: a portable archive and a Debian package."""

import gzip
import hashlib
import os
import re
import shutil
import sys
import tarfile
from email.utils import formatdate
from pathlib import Path

import icons
from project import (
    DIST,
    LICENCES,
    NAME,
    PACKAGING,
    PROGRAM,
    ROOT,
    TITLE,
    VERSION,
    WORK,
    download,
    output_of,
    run,
)

_FILES = PACKAGING / "linux"
_KIOSK_UNIT = PACKAGING / f"{NAME}-kiosk.service"
_ICON_SIDES = (32, 48, 64, 128, 256)
# Debian's format demands an address, and the project has none.
_MAINTAINER = f"The {TITLE} authors <{os.environ.get('DEBEMAIL', 'nobody@kitchen-table.invalid')}>"


def wrap() -> list[Path]:
    _tidy_libraries()
    shutil.copy(_FILES / "launcher", PROGRAM / TITLE)
    _set_modes(PROGRAM)
    print(f"This build needs glibc {_oldest_glibc()} or later.")
    if not shutil.which("dpkg-deb"):
        print("dpkg-deb was not found, so no .deb was made.", file=sys.stderr)
        return [_archive()]
    return [_archive(), _deb()]


def _libraries() -> list[Path]:
    return [it for it in PROGRAM.rglob("*.so*") if not it.is_symlink()]


def _tidy_libraries() -> None:
    """A Python built from source brings debugging symbols along, and the path that it was built for."""
    for library in _libraries():
        # These were rewritten by auditwheel, after which strip can ruin them.
        if not re.search("pygame|prism", str(library.relative_to(PROGRAM))):
            run("strip", "--strip-unneeded", library)
        if shutil.which("patchelf") and output_of("patchelf", "--print-rpath", library).startswith("/"):
            run("patchelf", "--remove-rpath", library)


def _oldest_glibc() -> str:
    needs = re.findall(r"GLIBC_(\d+)\.(\d+)", output_of("objdump", "-p", PROGRAM / NAME, *_libraries()))
    return "{}.{}".format(*max((int(major), int(minor)) for major, minor in needs))


def _set_modes(folder: Path) -> None:
    """The same whatever the builder's umask, and nothing but the programs looks like one."""
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            is_program = path.name in (NAME, TITLE) and path.parent.name == NAME
            path.chmod(0o755 if path.is_dir() or is_program else 0o644)


def _archive() -> Path:
    def disown(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    path = download("linux", ".tar.xz")
    with tarfile.open(path, "w:xz") as archive:
        archive.add(PROGRAM, NAME, filter=disown)
    return path


def _shared_files() -> dict[str, bytes]:
    """What the package puts in /usr/share."""
    changelog = (
        f"{NAME} ({VERSION}) stable; urgency=medium\n\n  * Version {VERSION}.\n\n"
        f" -- {_MAINTAINER}  {formatdate(localtime=True)}\n"
    )
    others = f"\nThe licences of the bundled software are in /usr/lib/{NAME}/{LICENCES.name}.\n"
    return {
        f"applications/{NAME}.desktop": (_FILES / f"{NAME}.desktop").read_bytes(),
        f"doc/{NAME}/changelog.gz": gzip.compress(changelog.encode(), mtime=0),
        f"doc/{NAME}/copyright": (ROOT / "LICENSE").read_bytes() + others.encode(),
        f"doc/{NAME}/examples/{_KIOSK_UNIT.name}": _KIOSK_UNIT.read_bytes(),
        f"icons/hicolor/scalable/apps/{NAME}.svg": icons.SVG.read_bytes(),
        f"lintian/overrides/{NAME}": (_FILES / "lintian-overrides").read_bytes(),
        f"man/man1/{NAME}.1.gz": gzip.compress((_FILES / f"{NAME}.1").read_bytes(), mtime=0),
    } | {f"icons/hicolor/{side}x{side}/apps/{NAME}.png": icons.png(side) for side in _ICON_SIDES}


def _deb() -> Path:
    tree = WORK / "deb"
    portable_only = shutil.ignore_patterns(TITLE)
    shutil.copytree(PROGRAM, tree / "usr" / "lib" / NAME, symlinks=True, ignore=portable_only)
    (tree / "usr" / "bin").mkdir()
    (tree / "usr" / "bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")
    for name, content in _shared_files().items():
        _put(tree / "usr" / "share" / name, content)

    files = sorted(it for it in tree.rglob("*") if it.is_file() and not it.is_symlink())
    sums = (f"{hashlib.md5(it.read_bytes()).hexdigest()}  {it.relative_to(tree)}\n" for it in files)
    architecture = output_of("dpkg", "--print-architecture").strip()
    control = (_FILES / "control").read_text("utf-8")
    control = control.format(
        version=VERSION,
        architecture=architecture,
        maintainer=_MAINTAINER,
        kilobytes=sum(it.stat().st_size for it in files) // 1024,
        glibc=_oldest_glibc(),
    )
    _put(tree / "DEBIAN" / "md5sums", "".join(sums).encode())
    _put(tree / "DEBIAN" / "control", control.encode())
    _set_modes(tree)
    path = DIST / f"{NAME}_{VERSION}_{architecture}.deb"
    output_of("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, path)
    return path


def _put(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
