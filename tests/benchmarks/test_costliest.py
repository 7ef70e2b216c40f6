from tests.benchmarks.costliest_requests import REQUESTS
from tests.support.routes import operations


def test_every_route_has_a_costliest_request():
    assert set(REQUESTS) == {" ".join(operation) for operation in operations()}
