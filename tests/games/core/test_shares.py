from types import SimpleNamespace

from games.core import shares
from games.core.shares import Caller, Shares


def test_use_is_a_part_of_recent_time_and_fades(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: tick / 10)
    monkeypatch.setattr(shares, "time", clock)
    account, ada, bea = Shares(fades_in=5), Caller("ada", "x"), Caller("bea", "x")
    for tick in range(600):  # noqa: B007
        account.charge(ada, 0.03)
        account.charge(bea, 0.01)
    assert [round(part, 2) for part in account.parts(ada)] == [0.3, 0.4]

    tick += 600
    assert max(account.parts(ada)) < 0.001
