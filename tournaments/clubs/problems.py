"""The ways in which a club refuses a request, and its limits. More are in the competitions' `hosting`."""

from games.core.problems import ProblemType

MAX_CLUBS = 10
MAX_STAFF = 10
MAX_MEMBERS = 1000
MAX_SEASONS = 50
MAX_EVENINGS = 100  # of a season
MAX_COMPETITIONS = 2000

NOT_OWNER = ProblemType("not_club_owner", 403, "Only the first of the club's staff may do that.")
NOT_YOUR_NAME = ProblemType("not_your_name", 403, "Only that member and the club's staff may do that.")

TOO_MANY_CLUBS = ProblemType(
    "too_many_clubs", 409, f"You are on the staff of {MAX_CLUBS} clubs. Leave or delete one first."
)
LAST_STAFF = ProblemType("last_staff", 409, "Have somebody else join the staff first, or delete the club.")
CLUB_IN_USE = ProblemType(
    "club_in_use", 409, "The club has results. To delete them with it, send `?with_results=true`."
)
NAME_TAKEN = ProblemType("member_name_taken", 409, "Another member has that name. Add something to it.")
ALREADY_MEMBER = ProblemType(
    "already_member", 409, "You have claimed another name in this club. Ask its staff to merge the two."
)
CANNOT_MERGE = ProblemType(
    "cannot_merge", 409, "They are two people: each has been claimed, or both played on one evening."
)
ORDER_TAKEN_IN = ProblemType(
    "evening_exists", 409, "The season has results of that name and date. Delete them, or use another name."
)
EVENING_DIFFERS = ProblemType(
    "evening_differs", 409, "That day's evening is played in another way. Choose another day, or delete it."
)
SEASON_UNFINISHED = ProblemType(
    "season_unfinished",
    409,
    "An evening or its knockout is under way, or has a disputed score. Settle it first.",
)

NOT_ONE_PERSON = ProblemType("not_one_person", 422, "A member is one person, so their name has no &.")
