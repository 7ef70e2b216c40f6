"""The story's club: a finished season, and one with a disputed evening, a league and a calendar."""

from tests.tournaments.clubs.secretary import SCOPONE, Secretary


def run(story):
    club = story.club = Secretary("ABCDEF", caller=story.ada, best=2, scale=[10, 6.5, 1])
    club.ok("PATCH", body={"description": "Thursdays at nine.\nBring a deck."})
    story.bea.ok("POST", f"/club-invites/{club.ok('POST', '/staff')['staff_code']}/accept")
    club.ok("POST", "/staff")
    club.claim("A", story.guest)
    club.order(["1. A & B", "2. C & D", "2. E & F"])
    giro = club.evening("ABCD", rules=SCOPONE, partners="rotating", rounds=5, points=[3, 1, 0])
    for _ in range(3):
        giro.play_round()
    club.ok("POST", club.member_path("F") + "/erase")
    club.season("PATCH", {"finished": True})

    spring = club.ok("POST", "/seasons", {"name": "Spring"})["id"]
    disputed = club.evening("ABCD", season=spring, reporting="players", date="2031-01-09")
    sheet = f"/score-sheets/{disputed.next()['tables'][0]['code']}"
    for scores in [11, 7], [7, 11]:
        story.guest.ok("POST", f"{sheet}/result", {"scores": scores})
    story.ada.ok("POST", f"/seasons/{spring}/calendar", {"like": disputed.id, "dates": ["2031-01-16"]})
    league = club.evening("ABCD", season=None, club=club.id, league=True)
    league.next()
    league.result({"number": 3}, {"number": 1}, 11, 4)
    league.withdraw("D")

    online = club.evening(season=spring, play="online", league=True)
    for who in story.guest, story.cleo:
        who.ok("POST", f"{online.path}/entries", {"invite": online.invite})
    online.next()
    story.guest.ok("PUT", f"{online.path}/rounds/1/tables/1/ready")
    club.paths = [sheet, club.path, f"{club.path}/competitions", club.season_path, f"/seasons/{spring}"]
    club.paths += [club.path + club.member_path("A")]
    club.paths += [each.path + part for each in (giro, disputed, league) for part in ("", "/rounds")]


def questions(story):
    yield from (f"{who} {path}" for who in ("anyone", "ada", "guest") for path in story.club.paths)
    yield f"anyone {story.club.season_path}?key={story.club.key}"
