from typing import Any

from rest_framework.serializers import BooleanField, CharField, ChoiceField, Serializer

from games.accounts.serializers import PlayerSerializer
from games.core.http.inputs import Input
from games.social.models import Audience
from games.social.phrases import PHRASES


class PresenceSerializer(Serializer[Any]):
    online = BooleanField(help_text="Their account stream is open, or they are playing.")
    playing = BooleanField(help_text="In a match on a short clock, or moving in a slower one.")
    match = CharField(
        allow_null=True, help_text="The id of the match that they are playing, if it is public."
    )


class FollowedSerializer(PresenceSerializer, PlayerSerializer):
    class Meta(PlayerSerializer.Meta):
        fields = (*PlayerSerializer.Meta.fields, "online", "playing", "match")  # type: ignore[assignment]


class RelationSerializer(PresenceSerializer):
    following = BooleanField(help_text="Whether I follow them. If not, they look offline.")
    blocked = BooleanField(help_text="Whether I have blocked them.")
    may_challenge = BooleanField(help_text="Whether they take challenges from me.")


def _audience(who: str) -> ChoiceField:
    return ChoiceField(Audience.values, help_text=f"{who} `registered` includes those whom I follow.")


class PrivacySerializer(Input):
    challenges = _audience("Who may challenge me.")
    presence = _audience("Which of my followers see that I am online or playing.")
    phrases = _audience("Whose phrases I hear.")


class PrivacyChange(PrivacySerializer):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, partial=True, **options)


class NewPhrase(Input):
    phrase = ChoiceField(list(PHRASES))
