from django.http import HttpRequest


def abandoned(request: HttpRequest) -> None:
    """The server closes a download that nobody reads, so an export need not be told."""
