"""The taps that put people and computers on the set-up's chairs."""


def make_person(driver, face, colour=None, name=""):
    """With the keys on the screen. Returns the person, who is seated if a chair is free."""
    keys = ["new_person", ("face", face), *([("colour", colour)] if colour else [])]
    for key in [*keys, *(["name", *name, "done"] if name else []), "done"]:
        driver.press(key)
    return driver.app.people.everybody[-1]
