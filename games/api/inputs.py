from typing import Any

from rest_framework import serializers

from games.builtin import BOTS, bot_named, seat_fields
from games.http.field_errors import NOT_A_CHOICE, NOT_ONE_ME, REPEATED, UNPLAYABLE_BOT, WRONG_SEAT_COUNT
from games.http.inputs import Boolean, CardField, Input, Integer, RulesField, Text
from games.lobby.leases import LEASE_SECONDS
from games.models.match import TURN_SECONDS
from games.rules.cards import DECK, Card
from games.rules.options import FORMATS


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


class NewMatch(Input):
    seats = serializers.ListField(
        child=BotName("me", "open"),
        min_length=2,
        max_length=4,
        help_text="In playing order: `me` once, and otherwise `open` or a built-in bot.",
    )
    rules = RulesField(required=False)
    rated = Boolean(default=False)
    public = Boolean(default=False, help_text="List the match in the lobby and in its players' histories.")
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
        if len(attrs["seats"]) != (players := attrs["rules"].players):
            raise serializers.ValidationError(
                {"seats": f"These rules need {players} seats."}, WRONG_SEAT_COUNT(players=players)
            )
        return attrs


class NewMove(Input):
    ply = Integer(help_text="The view's `ply`. It makes a retry safe.")
    card = CardField()
    capture = serializers.ListField(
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


class BotChoice(Input):
    bot = BotName(default="standard")


class Lease(Input):
    lease_seconds = Integer(
        min_value=LEASE_SECONDS[0],
        max_value=LEASE_SECONDS[-1],
        allow_null=True,
        default=None,
        help_text="Free my seat after so long unless I renew it, in place of the table's usual time.",
    )


class QueueChoice(Lease):
    format = _one_of(*FORMATS, default="scopa")
    rated = Boolean(default=False)
    bot_accounts = Boolean(default=True, help_text="Whether I may be seated with somebody's program.")
