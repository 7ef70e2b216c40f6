from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from games.accounts.views import View
from games.core.http.schema import errors
from games.play.endings import NOT_PLAYING
from games.play.game import NOT_SEATED, load
from games.social.api.shapes import NewPhrase
from games.social.phrases import NOT_BETWEEN_HANDS, say


@extend_schema(tags=["people"])
class Phrases(View):
    @extend_schema(
        summary="Say a set phrase at the table",
        description="The players hear it on the match's stream, with `phrases=true`. With partners it is "
        "allowed only before my first card of a hand, for the opponents alone, and after the match.",
        request=NewPhrase,
        responses={204: None, **errors(NOT_SEATED, NOT_BETWEEN_HANDS, *NOT_PLAYING)},
        examples=[OpenApiExample("Good luck", {"phrase": "good_luck"}, request_only=True)],
    )
    def post(self, request: Request, match_id: str) -> Response:
        phrase = NewPhrase.read(request.data)["phrase"]
        say(load(match_id), self.player, phrase)
        return Response(status=204)
