from django.http import HttpRequest


def abandoned(request: HttpRequest) -> str:
    """The server closes a download that nobody reads, so an export need not be told."""
    return ""
