from hypothesis import given, settings

from tests.random_matches import new_matches, states_of_random_play


@settings(max_examples=15)
@given(match=new_matches("vlacek"))
def test_no_train_is_lost_and_two_share_a_square_only_in_a_duel(match):
    seats = match.rules.seats
    for state in states_of_random_play(match):
        assert tuple(seat for seat, train in enumerate(state.trains) if train is not None) == seats
        squares = [state.train(seat).square for seat in seats if not (state.duel and seat == state.turn)]
        taken = [square for square in squares if square]
        assert len(taken) == len(set(taken))
