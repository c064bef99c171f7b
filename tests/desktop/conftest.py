"""`pytest tests/desktop` runs the installed command on real display servers. `.ci/run` installs them."""

import tempfile

import pytest

from tests.desktop.desktops import X11, Wayland


@pytest.fixture
def folder():
    """A socket's path must be short, and pytest's own folders are closed to other users."""
    with tempfile.TemporaryDirectory() as name:
        yield name


@pytest.fixture
def x11(folder):
    with X11(folder) as desktop:
        yield desktop


@pytest.fixture
def wayland(folder):
    with Wayland(folder) as desktop:
        yield desktop
