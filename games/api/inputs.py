from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.accounts.builtin import BOTS, bot_named, seat_fields
from games.accounts.finding import NO_SUCH_PLAYER, player_named
from games.accounts.models import Player
from games.core.field_errors import (
    NOT_A_CHOICE,
    NOT_ONE_ME,
    REPEATED,
    UNKNOWN_PLAYER,
    UNPLAYABLE_BOT,
    WRONG_SEAT_COUNT,
)
from games.core.http.inputs import WORD_LENGTH, Boolean, CardField, Input, Integer, Items, RulesField, Text
from games.lobby.waiting import LEASE_SECONDS
from games.models.match import TURN_SECONDS
from games.rules.cards import DECK, Card
from games.rules.options import FORMATS, Rules


def _one_of(*choices: str, **options: Any) -> serializers.ChoiceField:
    message = f"Choose one of: {', '.join(choices)}."
    return serializers.ChoiceField(choices, error_messages={"invalid_choice": message}, **options)


class BotName(Text):
    """A built-in bot that can take a seat, or one of the words in `others`."""

    def __init__(self, *others: str, help_text: str = "", **options: Any) -> None:
        self.others = others
        names = ", ".join(f"`{name}`" for name in (*others, *BOTS))
        spelling = f"{names}; or with a smaller budget or an earlier version, as in `expert@500:v1`."
        super().__init__(help_text=f"{help_text} {spelling}".strip(), **options)

    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        if name in self.others:
            return name
        if not seat_fields(name):
            choices = [*self.others, *BOTS]
            raise serializers.ValidationError(
                f"Choose one of: {', '.join(choices)}.", NOT_A_CHOICE(choices=choices)
            )
        try:
            return bot_named(name).name
        except ValueError as error:
            raise serializers.ValidationError(str(error), UNPLAYABLE_BOT()) from None


class Challenged(Input):
    player = Text()


@extend_schema_field(
    {
        "oneOf": [
            {"type": "string", "maxLength": WORD_LENGTH},
            {
                "type": "object",
                "required": ["player"],
                "additionalProperties": False,
                "properties": {
                    "player": {
                        "type": "string",
                        "maxLength": WORD_LENGTH,
                        "description": "An id or a username.",
                    }
                },
            },
        ]
    }
)
class NewSeat(BotName):
    """A word or a bot's name, or else the player whom `{"player": ID}` names."""

    def measure(self, data: Any) -> None:
        if isinstance(data, dict):
            Challenged.read(data)
        else:
            super().measure(data)

    def run_validation(self, data: Any = serializers.empty) -> Any:
        if not isinstance(data, dict):
            return super().run_validation(data)
        player = player_named(Challenged.read(data)["player"])
        if not (player and player.is_active):
            raise serializers.ValidationError(NO_SUCH_PLAYER, UNKNOWN_PLAYER())
        return player


class NewMatch(Input):
    seats = Items(
        child=NewSeat("me", "open"),
        min_length=2,
        max_length=4,
        help_text='In playing order: `me` once, and otherwise `open`, a built-in bot, or `{"player": ID}` to '
        "challenge that player.",
    )
    rules = RulesField(required=False)
    rated = Boolean(default=False)
    public = Boolean(
        default=False,
        help_text="Anyone may find it and watch: in `GET /live` and its players' profiles and histories. "
        "Unless it is a challenge, the lobby also offers its open seats.",
    )
    turn_seconds = Integer(
        min_value=TURN_SECONDS[0], max_value=TURN_SECONDS[-1], allow_null=True, default=None
    )

    def to_internal_value(self, data: Any) -> Any:
        """`players` defaults to the number of seats."""
        seats, rules = data.get("seats"), data.get("rules", {})
        if isinstance(seats, list) and isinstance(rules, dict) and 2 <= len(seats) <= 4:
            data = {**data, "rules": {"players": len(seats), **rules}}
        return super().to_internal_value(data)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["seats"].count("me") != 1:
            raise serializers.ValidationError({"seats": 'Exactly one seat must be "me".'}, NOT_ONE_ME())
        named = [seat.id for seat in attrs["seats"] if isinstance(seat, Player)]
        if repeated := [each for each in named if named.count(each) > 1]:
            raise serializers.ValidationError(
                {"seats": "A player can have only one seat."}, REPEATED(value=repeated[0])
            )
        if len(attrs["seats"]) != (players := attrs["rules"].players):
            raise serializers.ValidationError(
                {"seats": f"These rules need {players} seats."}, WRONG_SEAT_COUNT(players=players)
            )
        return attrs


class NewMove(Input):
    ply = Integer(help_text="The view's `ply`. It makes a retry safe.")
    card = CardField()
    capture = Items(
        child=CardField(),
        max_length=len(DECK),
        allow_null=True,
        default=None,
        help_text="In any order; `[]` trails. Leave it out to make the card's only legal play.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        named: list[Card] = [attrs["card"], *(attrs["capture"] or ())]
        if repeated := [card for card in named if named.count(card) > 1]:
            raise serializers.ValidationError(
                {"capture": f"{repeated[0]} is named twice."}, REPEATED(value=repeated[0])
            )
        return attrs


class SeatChoice(Input):
    seat = Integer(max_value=3, allow_null=True, default=None, help_text="By default, the first open one.")


class PlayerChoice(Input):
    player = Text(help_text="The `id` of a seat's player.")


class BotChoice(Input):
    bot = BotName(default="standard")


class Lease(Input):
    lease_seconds = Integer(
        min_value=LEASE_SECONDS[0],
        max_value=LEASE_SECONDS[-1],
        allow_null=True,
        default=None,
        help_text="Give up my seat after so long, unless I ask for it again.",
    )


class QueueChoice(Lease):
    format = _one_of(*FORMATS, default="scopa")
    rated = Boolean(default=False)
    bot_accounts = Boolean(default=True, help_text="Whether I may be seated with somebody's program.")
    close_ratings = Boolean(
        default=False,
        help_text="Wait a little for players near my rating. The match may then be dealt at another table, "
        "which the view's `queue.moved_to` names.",
    )
    pair = Boolean(
        default=False,
        help_text="Queue with the partner who accepts the view's `invite`, and meet another pair. This too "
        "may lead to `queue.moved_to`.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        choices = [name for name in FORMATS if Rules.from_dict({"format": name}).players == 4]
        if attrs["pair"] and attrs["format"] not in choices:
            raise serializers.ValidationError(
                {"format": f"A pair plays one of: {', '.join(choices)}."}, NOT_A_CHOICE(choices=choices)
            )
        return attrs
