"""The ways in which a competition refuses a request, and the limits that they name."""

from games.core.problems import ProblemType

MAX_ENTRIES = 256
MAX_OPEN = 10
MAX_ORGANISERS = 10
MAX_CORRECTIONS = 20
MAX_FIXTURES = 2016  # of a league: 64 entries in one group

NOT_ORGANISER = ProblemType("not_organiser", 403, "Only the competition's organisers may do that.")
NOT_OWNER = ProblemType("not_owner", 403, "Only the competition's first organiser may do that.")
NOT_YOUR_ENTRY = ProblemType(
    "not_your_entry", 403, "Only the entry's players and the organisers may do that."
)
NOT_YOUR_TABLE = ProblemType("not_your_table", 403, "Only the table's own players may do that.")
WRONG_INVITE = ProblemType("wrong_invite", 403, "That is not this competition's invite, or a partner's code.")
REMOVED = ProblemType(
    "removed_by_organiser", 403, "An organiser withdrew this entry. Ask one to bring it back."
)
LEFT = ProblemType("entry_left", 403, "Its own players withdrew this entry, and only they can bring it back.")
HIDDEN_BY_STAFF = ProblemType(
    "hidden_by_staff", 403, "Staff made this competition private. Ask them before you make it public."
)

TOO_MANY_COMPETITIONS = ProblemType(
    "too_many_competitions", 409, f"You have {MAX_OPEN} open competitions. Finish or cancel one first."
)
TOO_MANY_ORGANISERS = ProblemType(
    "too_many_organisers", 409, f"It has {MAX_ORGANISERS} organisers, with those invited. Remove one first."
)
LAST_ORGANISER = ProblemType(
    "last_organiser", 409, "Have another organiser accept first, or cancel the competition."
)
COMPETITION_OVER = ProblemType("competition_over", 409, "The competition is over.")
SETTING_FIXED = ProblemType("setting_fixed", 409, "That setting can no longer change; `detail` says why.")
NOT_STARTED = ProblemType("not_started", 409, "No round has been played. Cancel the competition instead.")
PLAYED_ONLINE = ProblemType(
    "played_online", 409, "It has been played online, so it is its players' record. Make it private instead."
)
KNOCKOUT_PLAYED = ProblemType(
    "knockout_played", 409, "Its leaders have played in one knockout. Invite them to a new competition."
)
NOT_FINISHED = ProblemType("not_finished", 409, "A knockout is made from a finished Swiss or round robin.")

COMPETITION_FULL = ProblemType("competition_full", 409, f"A competition has {MAX_ENTRIES} entries at most.")
ENTRY_FULL = ProblemType("entry_full", 409, "That entry has both of its players.")
ALREADY_ENTERED = ProblemType("already_entered", 409, "You are in another entry. Leave it first.")
NAME_TAKEN = ProblemType("entry_name_taken", 409, "Another entry has that name. Choose another.")
LAST_PLAYER = ProblemType("last_player", 409, "An entry keeps one player. Withdraw it instead.")
CANNOT_PAIR = ProblemType(
    "cannot_pair", 409, "Choose two entries of one player each, of which one has yet to play."
)

ROUND_IN_PLAY = ProblemType("round_in_play", 409, "A round is being played. Wait for its last result.")
WRONG_ROUND = ProblemType("wrong_round", 409, "That is not the next round. Read the competition again.")
DRAW_STANDS = ProblemType(
    "draw_stands", 409, "Only the latest draw is taken back, until it has a result or a scored hand."
)
DRAW_RATED = ProblemType("draw_rated", 409, "Its rated matches have been dealt, and are always played out.")
TIE_FOR_PLACE = ProblemType(
    "tie_for_place", 409, "Entries are level for the last qualifying place. Send `chosen`, out of `ties`."
)
RESULT_STANDS = ProblemType(
    "result_stands", 409, "A result is cleared only with real cards, while its round is in play. Correct it."
)
RESULT_CHANGED = ProblemType("result_changed", 409, "The table has changed since you read it. Read it again.")
TOO_FEW_ENTRIES = ProblemType(
    "too_few_entries", 409, "It takes two complete entries, or four where partners rotate."
)
BRACKET_MOVED_ON = ProblemType(
    "bracket_moved_on", 409, "The next round has been drawn. Correct the scores, but keep the winner."
)
TOO_MANY_CORRECTIONS = ProblemType(
    "too_many_corrections", 409, f"This result has been corrected {MAX_CORRECTIONS} times, and now stands."
)

LEAGUE_TOO_LARGE = ProblemType(
    "league_too_large",
    409,
    f"A league has {MAX_FIXTURES} fixtures at most, as for 64 entries. Divide it into more groups.",
)
ALREADY_PLAYING = ProblemType("already_playing", 409, "You have another match in play. Finish it first.")

DISPUTE_OPEN = ProblemType("dispute_open", 409, "A score is in dispute. Enter that table's result first.")
SHEET_CLOSED = ProblemType("sheet_closed", 409, "This score sheet is closed. Ask an organiser to change it.")
NOT_REPORTED = ProblemType("not_reported", 409, "The table has no score to dispute. Report one instead.")

NOT_ELIGIBLE = ProblemType("not_eligible", 422, "An organiser is a registered person.")
NOT_IN_NAME = ProblemType("not_in_name", 422, "The entry's name does not hold those words.")
UNLIKELY_SCORE = ProblemType(
    "unlikely_score", 422, "A match by these rules would hardly end so. If it did, send it without `check`."
)
NEEDS_WINNER = ProblemType("needs_winner", 422, "A level knockout match plays on. Enter its final scores.")
