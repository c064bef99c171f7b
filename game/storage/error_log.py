"""The log of unexpected errors: two files of bounded size in the data folder."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from game.system.folders import data_folder
from game.version import __version__

FILE_LIMIT = 256 * 1024


def log_path() -> Path:
    return data_folder() / "errors.log"


def log_exception() -> None:
    """Write down the exception that is being handled, if the disk allows."""
    logging.raiseExceptions = False
    with suppress(OSError):
        log_path().parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(log_path(), maxBytes=FILE_LIMIT, backupCount=1, encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        logger = logging.Logger(__name__)
        logger.addHandler(handler)
        logger.exception("Kitchen Table %s", __version__)
        handler.close()
