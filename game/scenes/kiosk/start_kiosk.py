"""“Start as a kiosk” in the family's settings: a PIN, and it begins."""

from functools import partial

from msgspec.structs import replace

from game.i18n import _
from game.scenes.kiosk.pin import NewPinPage
from game.scenes.shared.app import App
from game.scenes.shared.background import Waiting
from game.storage.backup_file import Refused
from game.storage.kiosk import Kiosk
from game.storage.kiosk_file import read_kiosk
from game.storage.kiosk_writing import NOT_WRITTEN, NotWritten, values_of, write_values
from game.yaml_files.mistakes import BadFile


def start_kiosk(app: App) -> NewPinPage:
    def begin(sealed_pin: str) -> None:
        failure = _("The PIN cannot be stored.")
        app.pages.open(Waiting(app, partial(_store_pin, sealed_pin), app.go_on_as, failure, stores=True))

    return NewPinPage(app, begin)


def _store_pin(sealed_pin: str) -> Kiosk:
    """A listed board that the family has deleted since is taken off the list, so that nobody needs YAML."""
    try:
        kiosk = read_kiosk(skips_lost_boards=True)
        try:
            read_kiosk()
        except BadFile:
            write_values({"boards": values_of(kiosk)["boards"]})
            raise Refused(
                _("A board on the kiosk's list is gone, and was taken off it. Please start again.")
            ) from None
        write_values({"pin": sealed_pin})
    except BadFile as error:
        raise Refused(str(error).splitlines()[0]) from None
    except NotWritten:
        raise Refused(_(NOT_WRITTEN)) from None
    return replace(kiosk, sealed_pin=sealed_pin)
