from hypothesis import given, settings

from tests.random_matches import new_matches, states_of_random_play


@settings(max_examples=15)
@given(match=new_matches("popeye"))
def test_no_ball_is_lost_and_no_two_figures_share_a_field(match):
    rules = match.rules
    for state in states_of_random_play(match):
        for seat in rules.seats:
            assert (state.balls[seat] is None) == (state.holed[seat] == rules.board.balls)
        tee = rules.course(state).tee
        taken = [at for at in (*state.balls, state.olivia, state.brutus) if at not in (None, tee)]
        assert len(taken) == len(set(taken))
