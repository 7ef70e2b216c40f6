import re

from django.test import Client

from tests.upgrade.programs import schema

METHODS = {"get", "post", "put", "patch", "delete", "trace"}


def test_a_method_that_a_route_lacks_is_refused_on_every_route(staff):
    client, odd = Client(headers={"Authorization": f"Bearer {staff.token}"}), {}
    for route, taken in schema.current()["paths"].items():
        path = re.sub("{.*?}", "1", route)
        for method in METHODS - taken.keys():
            if (status := client.generic(method.upper(), path).status_code) not in (404, 405):
                odd[method, route] = status
    assert not odd
