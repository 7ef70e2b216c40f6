import pytest

from bots.engine.positions import legal_moves
from bots.engine.search import Analysis
from games.rules.options import Rules
from tests.bots.engine.hands import choices, view_of


@pytest.mark.parametrize("rules", [Rules(), Rules("scientifico", 4), Rules(players=3, napola=True)], ids=str)
def test_the_shipped_scores_stay_well_inside_what_the_integer_arithmetic_holds(rules):
    for seed in range(5):
        for view in map(view_of, choices(rules, seed)):
            assert abs(Analysis(view, 0).instincts(list(legal_moves(view)))).max() < 400
