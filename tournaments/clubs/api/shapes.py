"""The replies about clubs, for the schema. `replies` builds them; the tests hold the two together."""

from rest_framework.serializers import (
    BooleanField,
    CharField,
    DateField,
    DateTimeField,
    FloatField,
    IntegerField,
    ListField,
)

from games.api.shapes import Shape, numbers
from tournaments.competitions.api.pasting import PastedFaultSerializer, PastedRowSerializer
from tournaments.competitions.api.shapes import PersonSerializer, fractions, ids


class ClubMemberSerializer(Shape):
    id = CharField()
    name = CharField(help_text="A number, as in #12, once it has been erased.")
    erased = BooleanField()
    player = PersonSerializer(allow_null=True, help_text="Who has claimed it, for them and the staff.")
    code = CharField(allow_null=True, help_text="For the staff, until it is claimed.")


class SeasonSummarySerializer(Shape):
    id = CharField()
    club = CharField()
    name = CharField()
    best = IntegerField(allow_null=True, help_text="How many of a member's evenings count. Null for all.")
    scale = fractions(
        "The points for each place, the last for every later one too. By default it is null, and a place is "
        "worth one more than the entries below it.",
        allow_null=True,
    )
    finished = BooleanField()
    created_at = DateTimeField()


class MyClubPartSerializer(Shape):
    staff = BooleanField()
    owner = BooleanField()
    member = CharField(allow_null=True, help_text="The name that I have claimed.")


class ClubSummarySerializer(Shape):
    id = CharField()
    name = CharField()
    description = CharField(allow_blank=True, help_text="Plain text.")
    public = BooleanField()
    member_count = IntegerField(help_text="Without erased names.")
    created_at = DateTimeField()


class ClubSerializer(ClubSummarySerializer):
    staff = PersonSerializer(many=True, help_text="The first is the owner.")
    seasons = SeasonSummarySerializer(many=True, help_text="Newest first.")
    members = ClubMemberSerializer(many=True, help_text="By name, without erased ones.")
    me = MyClubPartSerializer(allow_null=True, help_text="Null without a token.")
    key = CharField(allow_null=True, help_text="For its staff: what makes a link open a private club.")
    staff_code = CharField(
        allow_null=True, help_text="For its owner: an invitation to the staff, if one is open."
    )


class ClubInviteSerializer(Shape):
    club = ClubSummarySerializer()
    member = ClubMemberSerializer(allow_null=True, help_text="Null if the code is for joining the staff.")


class EveningSerializer(Shape):
    id = CharField(help_text="A competition's.")
    name = CharField()
    date = DateField(help_text="Its own, or else the day that it starts or was made, by UTC.")
    status = CharField(help_text="The competition's.")
    season = CharField(allow_null=True)
    knockout = BooleanField(help_text="It is the knockout of another's leaders, and counts as part of that.")


class EveningsSerializer(Shape):
    results = EveningSerializer(many=True, help_text="By date.")


class SeasonEveningSerializer(EveningSerializer):
    unlisted = ids("Once it is finished: the names of entries in which somebody is not on the roster.")


class SeasonStandingSerializer(Shape):
    rank = IntegerField(help_text="Equal points share one.")
    member = CharField()
    name = CharField()
    points = FloatField()
    played = IntegerField(help_text="Evenings, whether or not they count.")
    counted = IntegerField(help_text="Those that do.")


class SeasonSerializer(SeasonSummarySerializer):
    club_name = CharField()
    competitions = SeasonEveningSerializer(many=True, help_text="By date.")
    standings = SeasonStandingSerializer(many=True)
    winners = ids("The members in first place, once it is finished.")


class MemberResultSerializer(Shape):
    competition = CharField()
    name = CharField()
    date = DateField()
    entry_name = CharField()
    rank = IntegerField(help_text="In the whole event, with its knockout.")
    of = IntegerField(help_text="The entries that were ranked.")
    below = IntegerField(help_text="Those ranked below it.")
    points = FloatField(allow_null=True, help_text="Null outside a season.")
    counted = BooleanField(help_text="It is among the member's best, and so in their total.")


class MemberSeasonSerializer(Shape):
    season = CharField(allow_null=True, help_text="Null for the evenings that are in none.")
    name = CharField(allow_null=True)
    rank = IntegerField(allow_null=True)
    points = FloatField(allow_null=True)
    won = BooleanField()
    results = MemberResultSerializer(many=True, help_text="By date.")


class MemberRecordSerializer(ClubMemberSerializer):
    seasons = MemberSeasonSerializer(many=True, help_text="Those that they played in, newest first.")


class PastedNamesSerializer(Shape):
    names = ids("As they were read.")
    new = ids("The people who are added to the roster, since they were not on it.")
    rows = PastedRowSerializer(many=True, help_text="The lines that are not blank. Only a preview has any.")
    columns = ListField(child=ListField(child=IntegerField()), help_text="Those read, as in the request.")
    singles = numbers("Always empty.")
    faults = PastedFaultSerializer(many=True, help_text="Empty without `explain`.")


class PastedOrderSerializer(PastedNamesSerializer):
    ranks = numbers("Of each of `names`.")
    competition = CharField(allow_null=True, help_text="The one that was made. Null in a preview.")
