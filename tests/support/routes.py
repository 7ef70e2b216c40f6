"""The API's routes, for tests that must cover every one."""

from functools import cache

from drf_spectacular.generators import SchemaGenerator


@cache
def schema():
    return SchemaGenerator().get_schema(public=True)


def operations():
    """Such as ("POST", "/matches/{match_id}/moves")."""
    return [
        (method.upper(), path.removeprefix("/api/v1"))
        for path, methods in schema()["paths"].items()
        for method in methods
    ]
