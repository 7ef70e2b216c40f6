"""The least that a move could cost here: an empty DRF view with one commit, in the same server."""

from django.urls import path
from rest_framework.response import Response
from rest_framework.views import APIView

from games.core import queries


class Floor(APIView):
    authentication_classes = permission_classes = ()

    def post(self, request):
        queries.run(
            "INSERT INTO django_migrations (app, name, applied) VALUES ('floor', %s, now())", ["move"]
        )
        return Response(status=204)


urlpatterns = [path("api/v1/floor", Floor.as_view())]
