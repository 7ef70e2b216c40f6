"""How one part of the service hears of another's changes, without being imported by it."""

from django.db import transaction
from django.dispatch import Signal

# With `game`, after commit. A crash can lose these, so a sweeper must also find what they set off.
match_changed = Signal()
turn_began = Signal()
match_ended = Signal()

# With `game`, inside the transaction that deals a match. A receiver may set `not_counted` and `rating_rules`.
match_starting = Signal()

# With `game`, inside the transaction that finishes or aborts a match, for a row that must never be lost.
match_ending = Signal()

# With `game`, inside the transaction that unseals a match, from when anyone may know how it went.
match_unsealing = Signal()

# With `player_ids` and `format`. Its one receiver answers with each player's rating, by id.
ratings_asked = Signal()

# With `player_ids` and `since`. Its one receiver answers with a `RoundNotice` for each start and end of a
# round in their competitions, oldest first.
rounds_asked = Signal()

# With `player_id` and `format`. Its one receiver answers with the days in a row of finished daily deals.
streak_asked = Signal()

# With `format` and `after`, a place or None. Its one receiver answers with the place of the next hand that
# built-in bots played in a tournament, and that hand; or with None.
bot_hand_asked = Signal()
# Its one receiver answers whether tournament matches are waiting for a worker.
bot_backlog_asked = Signal()

# With `review` and `result`, in the worker, just before a hand's review is stored.
hand_reviewed = Signal()

# With `match_id`. Each receiver answers with the fields that it adds to the match's replay.
replay_asked = Signal()

# With `player`, outside any transaction.
player_renamed = Signal()
player_leaving = Signal()  # each part tidies away what it keeps for the account

# With the `ids` of tokens that were deleted or whose player was banned, after commit.
tokens_revoked = Signal()

# With `guest` and `player`, outside any transaction: the guest has logged in to that account.
guest_logged_in = Signal()

# With `player`, once their block is stored.
player_blocked = Signal()
# Every hour: each part deletes what it has kept for long enough.
cleaning_up = Signal()


def after_commit(signal: Signal, game: object) -> None:
    # The change is stored by then: a receiver's failure is logged, and must not fail the request.
    transaction.on_commit(lambda: signal.send_robust(None, game=game))
