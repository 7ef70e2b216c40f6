"""Reaching the streams of every web process: through Redis, or straight at this one's hub."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from django.conf import settings
from django.dispatch import receiver

from games.core import broker, signals
from games.live.hub import hub
from games.live.messages import Address, MatchNotice, Message, Revocation, channel, encode, seat_address
from games.live.notices import notice_of
from games.play.game import Game
from games.play.snapshots import Draft

# To the match's channel unless its only listener is the sender, and to the player's if there is one.
_PUBLISH_TO_OTHERS = """
if redis.call('pubsub', 'numsub', ARGV[2])[2] ~= 1 then redis.call('publish', ARGV[2], ARGV[1]) end
if ARGV[3] then redis.call('publish', ARGV[3], ARGV[1]) end"""


def send(message: Message) -> None:
    if settings.REDIS_URL:
        _publish(message, message.addresses())
    else:
        hub.deliver_from_thread(message, message.addresses())


def _publish(message: Message, addresses: Iterable[Address]) -> None:
    """To the channel of each, in one round trip."""
    text = encode(message)
    broker.attempt(lambda: broker.run(*[("PUBLISH", channel(address), text) for address in set(addresses)]))


@receiver(signals.match_changed)
def publish(game: Game, **_: Any) -> None:
    notice = notice_of(game.match, game.seats)
    if isinstance(game, Draft):
        _send_move(notice, game)
    else:
        send(notice._replace(unseated=game.unseated))


@receiver(signals.tokens_revoked)
def _end_streams(ids: Sequence[str], **_: Any) -> None:
    send(Revocation(ids))


def _send_move(notice: MatchNotice, game: Draft) -> None:
    """A move within a hand is news to one account only. This process's streams get the game itself."""
    match, player = Address("match", notice.match), game.seats[game.hand.state.turn].player_id
    addresses = [match, Address("player", player)] if player else [match]
    hub.deliver_from_thread(notice, addresses, game)
    if hub.is_hearing(match):
        command = ("EVAL", _PUBLISH_TO_OTHERS, "0", encode(notice), *map(channel, addresses))
        broker.attempt(lambda: broker.run(command))
        if hub.is_hearing(match):  # or that one listener may have been another process
            return
    if settings.REDIS_URL:
        _publish(notice, addresses)


def streamed(addresses: Collection[Address]) -> set[Address]:
    """A process subscribes to an address for just as long as it streams it, so Redis already knows.

    Without Redis, or while it is away, only this process's streams are known.
    """
    if settings.REDIS_URL and addresses:
        asked = ("PUBSUB", "NUMSUB", *map(channel, addresses))
        if reply := broker.attempt(lambda: broker.run(asked)[0]):
            return {address for address, count in zip(addresses, reply[1::2], strict=True) if count}
    return set(filter(hub.is_streaming, addresses))


def watching(places: Collection[tuple[str, str]]) -> set[tuple[str, str]]:
    """Of these pairs of a match and a player, those with the match's stream open, or the account's."""
    addresses = {place: (Address("player", place[1]), seat_address(*place)) for place in places}
    heard = streamed({address for both in addresses.values() for address in both})
    return {place for place, both in addresses.items() if heard.intersection(both)}
