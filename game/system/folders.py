"""Where the user's files live."""

import os
from pathlib import Path

import platformdirs

_NAME = "kitchen-table"
AMONG_DOCUMENTS = "Kitchen Table"


def _chosen_home() -> Path | None:
    home = os.environ.get("KITCHEN_TABLE_HOME")
    return Path(home).expanduser().absolute() if home else None


def data_folder() -> Path:
    return _chosen_home() or platformdirs.user_data_path(_NAME, appauthor=False)


def settings_folder() -> Path:
    return _chosen_home() or platformdirs.user_config_path(_NAME, appauthor=False)


def boards_folder() -> Path:
    return data_folder() / "boards"


def printouts_folder() -> Path:
    """Among the user's documents, where a family will look."""
    home = _chosen_home()
    return home / "printouts" if home else platformdirs.user_documents_path() / AMONG_DOCUMENTS


def sent_folder() -> Path:
    """For backups and boards that are to go to another computer."""
    home = _chosen_home()
    return home / "sent" if home else platformdirs.user_documents_path() / AMONG_DOCUMENTS
