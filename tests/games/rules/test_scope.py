from tests.games.rules.positions import cards, position


def test_emptying_the_table_is_a_scopa():
    state = position("7S / KH", "3C 4S").play("7S")
    assert (state.scope, state.log[-1].scopa, state.piles[0]) == ((1, 0), True, cards("7S 3C 4S"))


def test_a_scopa_that_ends_an_earlier_deal_counts():
    state = position("7S /", "7D", stock="AD 2D 3D AH 2H 3H").play("7S")
    assert state.scope == (1, 0)
    assert state.held == (cards("AD 2D 3D"), cards("AH 2H 3H"))
    assert state.table == ()


def test_the_very_last_play_is_no_scopa():
    state = position("7S /", "7D").play("7S")
    assert state.is_over
    assert state.scope == (0, 0)


def test_under_final_scopa_the_very_last_play_counts():
    assert position("7S /", "7D", final_scopa=True).play("7S").scope == (1, 0)


def test_leftovers_go_to_the_last_capture_and_are_never_a_scopa():
    state = position("5S /", "7D", last_capture=1, final_scopa=True).play("5S")
    assert (state.piles, state.leftovers) == (((), cards("7D 5S")), cards("7D 5S"))
    assert (state.table, state.scope) == ((), (0, 0))


def test_a_capture_on_the_last_play_wins_the_leftovers():
    state = position("7S /", "7D KH", last_capture=1, final_scopa=True).play("7S")
    assert (state.piles, state.scope) == ((cards("7S 7D KH"), ()), (0, 0))


def test_under_assi_no_capture_by_an_ace_is_a_scopa():
    assert position("AS / KH", "3C 4S", assi=True).play("AS").scope == (0, 0)
    assert position("AS / KH", "AD", assi=True).play("AS").scope == (0, 0)
    assert position("AS /", "3C", assi=True, final_scopa=True).play("AS").scope == (0, 0)


def test_under_assi_taking_an_ace_in_a_sum_is_still_a_scopa():
    assert position("4S / KH", "AD 3C", assi=True).play("4S").scope == (1, 0)
