"""The program saves memory by doing work again. Tests start it very often, and save time instead."""

import gc
from contextlib import contextmanager
from unittest.mock import patch

from game.ui.drawing import art, cache

_PICTURE_BYTES = 200 * 2**20


@contextmanager
def shared_work():
    """Pictures outlast the test that drew them, and garbage is not collected for each page that is left."""
    with (
        patch.object(cache, "_SMALLEST_BUDGET", _PICTURE_BYTES),
        patch.object(art, "render", _remembering(art.render)),
        patch("game.app.loop.release_memory", lambda: None),
    ):
        yield


def _remembering(render):
    """An SVG always looks the same, so this serves even a test that has emptied the store of sprites."""
    store = cache._Store()
    store.budget = _PICTURE_BYTES

    def remembered(svg, size):
        if (picture := store.get(key := (svg, tuple(size)))) is None:
            store.put(key, picture := render(svg, size))
        return picture.copy()

    return remembered


def forget_sprites(monkeypatch):
    """For a test that watches the drawing, which a remembered sprite would escape."""
    monkeypatch.setattr(cache, "_store", cache._Store())


def collect_garbage():
    """What survives belongs to pytest or a cache, so no later collection needs to search it."""
    gc.collect()
    gc.freeze()
