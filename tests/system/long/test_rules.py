from tests.games.rules.test_properties import assert_near_the_published_figure


def test_random_scopone_lands_near_the_published_figure():
    assert_near_the_published_figure(30_000)
