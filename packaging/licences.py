"""Gathers the licence of everything in a build into one file. Something without one fails the build."""

import re
import sys
from collections.abc import Iterable
from importlib.metadata import PackagePath, distribution, packages_distributions
from pathlib import Path

from project import LICENCES, NAME, PACKAGING, ROOT, TITLE

# Wheels carry no licences for the native libraries in them, so the texts are kept in licences/.
# The key is how a library's file name begins, after any "lib".
_LIBRARIES = {
    r"python|ffi|expat|mpdec": ("python",),
    r"sdl2[-.]": ("sdl2",),
    r"sdl2_image": ("sdl2-image",),
    r"sdl2_mixer": ("sdl2-mixer",),
    r"sdl2_ttf": ("sdl2-ttf", "freetype", "harfbuzz"),
    r"asound": ("alsa", "lgpl-2.1"),
    r"brotli": ("brotli",),
    r"flac": ("flac",),
    r"fluidsynth": ("fluidsynth", "lgpl-2.1"),
    r"freetype": ("freetype",),
    r"g(lib|io|module|object)-": ("glib", "lgpl-2.1"),
    r"g(lib|io)mm": ("glibmm", "lgpl-2.1"),
    r"harfbuzz": ("harfbuzz",),
    r"jpeg": ("jpeg",),
    r"mount|blkid": ("util-linux", "lgpl-2.1"),
    r"mpg123": ("mpg123",),
    r"ogg|vorbis": ("ogg-vorbis",),
    r"opus[-.]": ("opus",),
    r"opusfile": ("opusfile",),
    r"pcre2": ("pcre2",),
    r"png": ("png",),
    r"portmidi": ("portmidi",),
    r"_?prism": (),  # Its package has its texts.
    r"selinux": ("selinux",),
    r"sigc": ("sigc", "lgpl-3", "gpl-3"),
    r"sndfile": ("sndfile", "lgpl-2.1"),
    r"sqlite3": ("sqlite",),
    r"tiff": ("tiff",),
    r"vcruntime": ("visual-c-runtime",),
    r"wavpack": ("wavpack",),
    r"webp|sharpyuv": ("webp",),
    r"xmp": ("xmp", "lgpl-2.1"),
    r"z\.|zlib": ("zlib",),
}
# Code that is compiled into a package's own modules.
_BUILT_IN = {
    "uharfbuzz": ("harfbuzz",),
    "pygame-ce": ("lgpl-2.1", "sdl-gfx", "sse2neon"),
    "pyyaml": ("libyaml",),
}
# Some builds of Python have SQLite compiled into their own module, where no file name shows it.
_IN_PYTHON = {"python", "sqlite"}
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|lgpl", re.IGNORECASE)

_PREFACE = f"""\
{TITLE} comes with the software and the typeface below, none of them changed by us.

Those under the GNU LGPL (pygame-ce, some of the sound libraries that come with it, and on Linux some that
come with Prism) are separate files, which you may replace with versions of your own. They lie in the folders
whose names begin with "pygame" or "prism". A module's .py file takes the place of the .pyc file beside it.

Their source, and that of Prism (the package prismatoid, under the Mozilla Public License), is in
lgpl-sources.tar, which each release offers beside this download. If you pass the program on, pass that file
on too. It holds these archives:

{{sources}}

This software is based in part on the work of the Independent JPEG Group and of the FreeType Team.
"""


def write(packed_modules: Iterable[str], loose_modules: Iterable[str], libraries: Iterable[str]) -> None:
    """`packed_modules` are the Python modules inside the executable, and `loose_modules` those beside it."""
    packages = _packages_of(packed_modules)
    if "pygame-ce" in packages:
        sys.exit("Modules of pygame-ce are packed into the executable, where nobody can replace them.")
    packages |= _packages_of(loose_modules) | {"cffi"}  # Of cffi, only the compiled module is needed.
    kept = {text for library in libraries for text in _texts_for(Path(library).name)} | _IN_PYTHON
    kept.update(text for package in packages for text in _BUILT_IN.get(package, ()))

    preface = _PREFACE.format(sources="\n".join(f"    {it}" for it in _lgpl_sources()))
    sections = {TITLE: (ROOT / "LICENSE").read_text("utf-8"), "Other people's work": preface}
    # PyInstaller's loader is part of the executable.
    sections.update(map(_package_section, sorted(packages - {NAME} | {"pyinstaller"})))
    for name in sorted(kept):
        sections[name] = (PACKAGING / "licences" / f"{name}.txt").read_text("utf-8")
    rule = "=" * 79
    LICENCES.write_text("\n".join(f"{rule}\n{it}\n{rule}\n\n{sections[it]}" for it in sections), "utf-8")


def _packages_of(modules: Iterable[str]) -> set[str]:
    owners = packages_distributions()
    return {owner.lower() for it in modules for owner in owners.get(it.partition(".")[0], ())}


def _lgpl_sources() -> list[str]:
    lines = (PACKAGING / "lgpl-sources.txt").read_text("utf-8").splitlines()
    sources = [line for line in lines if line.startswith("https:")]
    for name in ("pygame-ce", "prismatoid"):
        if not any(it.endswith(f"{name}-{distribution(name).version}.tar.gz") for it in sources):
            sys.exit(f"lgpl-sources.txt is for another version of {name}. Renew it and its libraries' lines.")
    return sources


def _texts_for(library: str) -> tuple[str, ...]:
    for start, texts in _LIBRARIES.items():
        if re.match(f"(lib)?({start})", library, re.IGNORECASE):
            return texts
    sys.exit(f"No licence is known for {library}. Add it to {Path(__file__).name}, or leave it out.")


def _text_of(file: PackagePath) -> str:
    try:
        return file.read_text("utf-8")
    except UnicodeDecodeError:
        return file.read_text("cp1252")


def _is_licence(file: PackagePath) -> bool:
    return file.parts[1] == "licenses" or bool(_LICENCE_FILE.match(file.name))


def _package_section(name: str) -> tuple[str, str]:
    package = distribution(name)
    files = [it for it in package.files or () if ".dist-info" in it.parts[0] and _is_licence(it)]
    text = "\n".join(map(_text_of, files))
    if name == "pygame-ce":
        text = "Copyright (C) the pygame and pygame-ce authors. See lgpl-2.1 below.\n"
    if not text:
        sys.exit(f"The package {name} has no licence file.")
    return f"{package.name} {package.version}", text
