from tests.monkey import Monkey


def test_the_monkey_finds_no_exception_and_no_dead_end():
    visited = set(Monkey(1, kiosk=False).run(6000))
    assert {"Menu", "SetupPage", "Table"} <= visited
    assert len(visited) >= 10


def test_the_monkey_cannot_leave_the_kiosk_and_leaves_no_file(home):
    assert "Table" in Monkey(2, kiosk=True).run(6000)
    assert not home.exists()
