"""Questions to an X server that no command-line tool asks."""

from contextlib import contextmanager
from ctypes import CDLL, c_ulong, c_void_p

_ALREADY_GRABBED = _ASYNCHRONOUS = _SAVER_ON = 1
_Z_PIXMAP = 2


@contextmanager
def _connected(display):
    x11 = CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = x11.XGetImage.restype = c_void_p
    connection = c_void_p(x11.XOpenDisplay(display.encode()))
    try:
        yield x11, connection, c_ulong(x11.XDefaultRootWindow(connection))
    finally:
        x11.XCloseDisplay(connection)


def _saver_info(display):
    info = (c_ulong * 8)()  # An XScreenSaverInfo.
    extension = CDLL("libXss.so.1")
    with _connected(display) as (_x11, connection, root):
        extension.XScreenSaverQueryInfo(connection, root, info)
    return info


def screen_saver_is_on(display):
    return _saver_info(display)[1] & 0xFFFFFFFF == _SAVER_ON


def idle_seconds(display):
    return _saver_info(display)[3] / 1000


def keyboard_is_grabbed(display):
    """A window that is not shown never gets the keyboard, and the refusal says if somebody else has it."""
    with _connected(display) as (x11, connection, root):
        hidden = c_ulong(x11.XCreateSimpleWindow(connection, root, 0, 0, 1, 1, 0, c_ulong(), c_ulong()))
        answer = x11.XGrabKeyboard(connection, hidden, 0, _ASYNCHRONOUS, _ASYNCHRONOUS, c_ulong())
    return answer == _ALREADY_GRABBED


def row(display, y):
    """The colours across all monitors."""
    with _connected(display) as (x11, connection, root):
        width = x11.XDisplayWidth(connection, 0)
        image = c_void_p(x11.XGetImage(connection, root, 0, y, width, 1, c_ulong(0xFFFFFF), _Z_PIXMAP))
        colours = [x11.XGetPixel(image, x, 0) for x in range(width)]
        x11.XDestroyImage(image)
    return colours
