"""The replies about ratings, for the schema. A test holds them and the real replies together."""

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    FloatField,
    IntegerField,
    ListField,
)

from games.api.shapes import SeatedBotSerializer, Shape
from games.core.http.schema import open_codes
from games.rules.options import FORMATS
from tournaments.ratings.results import REASONS


class IdentitySerializer(Shape):
    id = CharField(allow_null=True, help_text="The player's id; null for a built-in bot.")
    name = CharField()
    kind = ChoiceField(["guest", "registered", "engine", "bot"])
    deleted = BooleanField(required=False, help_text="True for a player who has no profile any more.")


class IntervalSerializer(Shape):
    rating = IntegerField()
    low = IntegerField(allow_null=True, help_text="Of the 95% interval, which only an anchored bot has.")
    high = IntegerField(allow_null=True)


class FiguresSerializer(IntervalSerializer):
    provisional = BooleanField(help_text="Too little is known yet, so it has no rank.")
    matches = IntegerField(help_text="Those that counted, in the period.")
    wins = IntegerField()
    change = IntegerField(allow_null=True, help_text="Over the month, on that board; null for a new bot.")


class LeaderboardRowSerializer(IdentitySerializer, FiguresSerializer):
    rank = IntegerField(allow_null=True, help_text="Equal ratings share one. Null while provisional.")
    bot = SeatedBotSerializer(required=False)


class CurrentRatingSerializer(FiguresSerializer):
    rank = IntegerField(allow_null=True)
    peak = IntegerField()


class WinsSerializer(Shape):
    matches = IntegerField()
    wins = IntegerField()
    losses = IntegerField()
    undecided = IntegerField(help_text="With no winner, and not conceded by the player.")


class FormatWinsSerializer(WinsSerializer):
    format = ChoiceField(list(FORMATS))


class CategoryRatesSerializer(Shape):
    cards = FloatField(allow_null=True)
    coins = FloatField(allow_null=True)
    settebello = FloatField(allow_null=True)
    primiera = FloatField(allow_null=True)


class FormatProfileSerializer(FormatWinsSerializer):
    rating = CurrentRatingSerializer(allow_null=True, help_text="Null until a match has counted.")
    hands = IntegerField()
    points_per_hand = FloatField(allow_null=True)
    scope_per_hand = FloatField(allow_null=True)
    categories = CategoryRatesSerializer(help_text="The share of hands in which the side won each point.")


class RivalSerializer(IdentitySerializer, WinsSerializer):
    pass


class ProfileSerializer(IdentitySerializer):
    owner = IdentitySerializer(allow_null=True, help_text="Of a bot account.")
    created_at = DateTimeField()
    match = CharField(
        allow_null=True,
        help_text="Their public match in play. Null across a block, or if their `presence` is `nobody`.",
    )
    formats = FormatProfileSerializer(many=True, help_text="Those played, rated or not.")
    head_to_head = RivalSerializer(many=True, help_text="Against the ten opponents met most.")


class VersusSerializer(WinsSerializer):
    player = IdentitySerializer()
    opponent = IdentitySerializer()
    formats = FormatWinsSerializer(many=True)
    at_daily_limit = ListField(
        child=CharField(), help_text="For the player alone: the formats in which no more will count today."
    )


class RatingPointSerializer(IntervalSerializer):
    at = DateTimeField()
    change = IntegerField(allow_null=True, help_text="A person's, in this match.")
    won = BooleanField(allow_null=True)
    match = CharField(allow_null=True, help_text="Null for a bot, and for a private match of someone else.")
    tournament = CharField(allow_null=True, help_text="The one that a bot had just played.")


class FormatRatingSerializer(FiguresSerializer):
    format = ChoiceField(list(FORMATS))


class BotProfileSerializer(SeatedBotSerializer):
    name = CharField(help_text="What to put in a tournament's `bots`.")
    playable = BooleanField(help_text="False for a version that this release no longer has.")
    ratings = FormatRatingSerializer(many=True)


class WhyNotCountedSerializer(Shape):
    reason = CharField(allow_null=True, help_text=open_codes("Why it does not count.", REASONS))
    detail = CharField(allow_null=True, help_text="The same, in English.")


class RatingChangeSerializer(WhyNotCountedSerializer):
    seat = IntegerField()
    id = CharField()
    name = CharField()
    counted = BooleanField()
    before = IntegerField()
    after = IntegerField()
    change = IntegerField()
    early_win = BooleanField(help_text="Conceded before a hand was played out, so no step toward a rank.")
    provisional = BooleanField()


class BotRatingUsedSerializer(Shape):
    seat = IntegerField()
    name = CharField()
    rating = IntegerField()


class MatchRatingSerializer(WhyNotCountedSerializer):
    status = ChoiceField(
        ["pending", "counted", "not_counted"], help_text="Pending lasts a moment after the end."
    )
    changes = RatingChangeSerializer(many=True, help_text="One for each person in a rated match.")
    bots = BotRatingUsedSerializer(many=True, help_text="The ratings at which built-in bots played.")
    forecast = WhyNotCountedSerializer(
        allow_null=True,
        help_text="Why the next deal would not count: at a waiting table, with the caller seated; after "
        "the match, for its players, a rematch. Null if it would, or is unrated.",
    )


class AnnulledSerializer(Shape):
    annulled = IntegerField(help_text="Matches, not counting those that were annulled before.")


class AnnulledMatchSerializer(MatchRatingSerializer, AnnulledSerializer):
    pass


class ConcederSerializer(IdentitySerializer):
    matches = IntegerField()


class SuspiciousGainSerializer(Shape):
    player = IdentitySerializer()
    format = CharField()
    conceded_wins = IntegerField(help_text="Rated wins by resignation or timeout.")
    early_wins = IntegerField(help_text="Those of them that came before a hand was played out.")
    gain = IntegerField(allow_null=True, help_text="The points from them. Null for a bot account.")
    conceded_by = ConcederSerializer(many=True, help_text="The five who conceded most.")
