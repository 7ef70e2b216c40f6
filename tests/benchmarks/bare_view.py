"""The baseline for a move: a DRF view with no token, no validation and no rules, and one locked insert."""

from django.db import transaction
from django.urls import path
from rest_framework.response import Response
from rest_framework.views import APIView

from games.models import Match, Move
from scopa_service import urls


class Bare(APIView):
    authentication_classes = permission_classes = ()

    def post(self, request, match_id):
        with transaction.atomic():
            match = Match.objects.select_for_update().only("id").get(id=match_id)
            Move.objects.create(match=match, ply=request.data["ply"], seat=0, card=request.data["card"])
        return Response({"ply": request.data["ply"]})


urlpatterns = [path("api/v1/bare/<str:match_id>", Bare.as_view()), *urls.urlpatterns]
