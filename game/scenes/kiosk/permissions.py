"""What a kiosk allows its visitors, and how each of them finds it."""

from game.games.catalogue import GAMES
from game.scenes.shared.boards.choice import setting_for
from game.scenes.shared.permissions import Permissions
from game.storage.kiosk import Kiosk
from game.storage.kiosk_file import offered_boards
from game.storage.settings import SettingValues


def kiosk_permissions(kiosk: Kiosk, *, is_muted: bool) -> Permissions:
    boards = {game: offered_boards(kiosk, game) for game in kiosk.games}
    return Permissions(
        games=kiosk.games,
        boards=boards,
        languages=kiosk.languages,
        loudest=0 if is_muted else kiosk.volume_cap / 100,
        may_quit=False,
        only_monitor=kiosk.monitor - 1,
        may_open_files=False,
        keeps_data=False,
        has_visitors=True,
        offers_cup=kiosk.offers_cup and len(kiosk.games) > 1,
        offers_typed_names=kiosk.offers_typed_names,
        offers_real_dice=kiosk.offers_real_dice,
        initial_settings=SettingValues(
            tablet=True,
            round_table=kiosk.round_table,
            boards={game: setting_for(paths[0]) for game, paths in boards.items()},
            house_rules={game: {it.name: True for it in GAMES[game].short_game_rules} for game in boards},
        ),
    )
