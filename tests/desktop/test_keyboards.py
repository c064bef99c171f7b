from tests.waiting import until

KEY_M = 58
"""The X server's number for the key in the place of an American keyboard's M."""


def test_letters_work_on_a_cyrillic_layout_and_shortcuts_do_not(x11):
    x11.write("settings.json", '{"format": 1, "explain": false}')
    x11.open().run("setxkbmap", "ru")
    x11.play("play", "mensch", "--players", "human,human", "--speed", "instant")
    until(x11.is_in_front)
    x11.keys(f"super+{KEY_M}", f"ctrl+{KEY_M}", f"alt+{KEY_M}", "alt+Return")
    until(lambda: "FULLSCREEN" in x11.state() and x11.settings().get("fullscreen"))
    assert not x11.settings()["muted"]
    assert not x11.actions()
    x11.keys(KEY_M)
    until(lambda: x11.settings()["muted"])
