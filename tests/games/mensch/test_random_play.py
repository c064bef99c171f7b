from hypothesis import given, settings

from tests.random_matches import new_matches, states_of_random_play


@settings(max_examples=15)
@given(match=new_matches("mensch"))
def test_no_pawn_is_lost_and_no_two_share_a_square(match):
    counts = [len(own) for own in match.state.pieces]
    for state in states_of_random_play(match):
        assert [len(own) for own in state.pieces] == counts
        taken = [place for own in state.pieces for place in own if place >= 0]
        assert len(taken) == len(set(taken))
