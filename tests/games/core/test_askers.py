from ipaddress import ip_network

from games.core.askers import Rota, address_in, asker_for
from games.core.shares import Caller


def order(rota, line, **options):
    return " ".join(rota.in_turn([(asker, asker) for asker in line.split()], **options))


def test_turns_go_between_addresses_and_then_between_their_players():
    line = "a:1 a:1 a:1 a:2 a:3 b:4 b:4"
    assert order(Rota(), line) == "a:1 b:4 a:2 b:4 a:3 a:1 a:1"
    assert order(Rota(), line, each=1) == "a:1 b:4"


def test_a_new_guest_is_no_newcomer_at_an_address_that_has_had_more():
    rota = Rota()
    rota.charge("a:1", 2)
    rota.charge("b:3", 1)
    assert order(rota, "a:1 a:2 b:3 c:4") == "c:4 b:3 a:2 a:1"


def test_an_address_with_an_allowance_counts_as_that_many(settings):
    settings.ADDRESS_LIMITS = [(ip_network("192.0.2.1"), 3)]
    for address, count in (("192.0.2.1", 3), ("192.0.2.2", 1)):
        assert len({address_in(asker_for(Caller(str(player), address))) for player in range(60)}) == count


def test_an_asker_cannot_be_worked_out_without_the_key(settings):
    before = asker_for(Caller("ada", "192.0.2.1")).split(":")
    settings.SECRET_KEY = "another"
    assert not set(before) & set(asker_for(Caller("ada", "192.0.2.1")).split(":"))
