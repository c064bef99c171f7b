# shellcheck shell=bash disable=SC2034
# Sourced at the top of the checkout. Sets up a Wine of our own with a Windows Python, and keeps both.

kept=${XDG_CACHE_HOME:-$HOME/.cache}/kitchen-table-wine
python=$kept/python/python.exe
# With Wine's debugger, a crashed process would hang for good.
export WINEPREFIX=$kept/wine WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=" WINEDEBUG=-all
export SDL_XINPUT_ENABLED=0 # Wine's XInput has a thread that can crash when SDL unloads it at the end.
export LC_ALL=C.UTF-8 # Wine reads the names of files by the locale.
# Without this PyInstaller only warns, and leaves out the libraries that Python's own modules need.
export WINEPATH="Z:$kept/python/Library/bin"

# Python under Wine cannot start with a plain file as a standard stream.
in_wine() { wine "$@" </dev/null 2>&1 | cat; }

if [ ! -e "$kept/ready" ]; then
    rm -rf "$kept"
    mkdir -p "$kept"
    micromamba create --quiet --yes --prefix "$kept/python" --platform win-64 -c conda-forge python=3.11
    wine winecfg -v win10
    touch "$kept/ready"
fi
