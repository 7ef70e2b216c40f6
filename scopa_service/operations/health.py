from django.db import Error as DatabaseError
from django.http import HttpRequest, JsonResponse

from games.http.problems import UNAVAILABLE
from games.models import Pulse


def healthz(request: HttpRequest) -> JsonResponse:
    try:
        Pulse.objects.exists()
    except DatabaseError:
        return UNAVAILABLE("The database cannot be reached, or is not migrated.", retry_after=2).response()
    return JsonResponse({"status": "ok"})
