"""What the rules say of a variant is what happens when it is played."""

from random import Random

import pytest

from games.rules.deal import shuffle
from games.rules.hand import HandState
from games.rules.options import DEFAULTS, FORMATS, OPTIONS, Rules


@pytest.mark.parametrize(
    "rules", [Rules(name, count) for name in FORMATS for count in FORMATS[name].players], ids=str
)
def test_the_packets_and_plays_are_those_of_a_real_hand(rules):
    state = dealt = HandState.deal(rules, 0, shuffle(rules, Random(1)))
    packets = set()
    while not state.is_over:
        packets.add(max(map(len, state.held)))
        state = state.play(*state.legal_moves()[0])

    sizes = len(dealt.held[0]), len(dealt.table), len(dealt.stock), max(packets), len(state.log)
    assert sizes == (rules.first_packet, rules.first_table, rules.first_stock, rules.packet, rules.plays)


def test_every_option_has_its_row():
    assert list(DEFAULTS) == ["format", "players", *OPTIONS]


def test_a_later_option_is_left_out_until_it_is_used():
    plain, using = Rules(re_bello=True), Rules(low_table_redeal=True)

    assert ("low_table_redeal" in plain.to_dict(), plain.record_version) == (False, 1)
    assert (using.to_dict()["low_table_redeal"], using.record_version) == (True, 2)
