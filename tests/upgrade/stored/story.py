"""What happens in a release's database. It runs on the code being released: add to it as the product grows.

People act through the API. Background tasks are called here by name, so that some work can be left undone.
"""

import unicodedata
from datetime import timedelta

from django.utils import timezone

from games.accounts.models import Player
from games.models import Pulse
from scopa_service.celery import app
from tests.support.callers import PASSWORD, Caller, seat_together
from tests.support.service import Server
from tests.support.waiting import eventually
from tests.upgrade.stored import clubs, competitions, learning, social
from tests.upgrade.stored.backdated import scopa_at
from tournaments.models import Schedule

FORMATS = {"scopa": 2, "scopone": 4, "scientifico": 4}
BOTS = ("easy", "standard", "expert", "master")
RATED = {"rated": True, "turn_seconds": 7 * 24 * 3600}
SCRIPTS = {"latin": "Marta", "cyrillic": "Марфа"}
DECOMPOSED = unicodedata.normalize("NFD", "perché è così")


def task(name, *arguments):
    app.tasks[name](*arguments)


class Story:
    def __init__(self, clock, folder):
        self.clock, self.folder = clock, folder
        self.callers, self.people, self.matches, self.tournaments = {}, {}, {}, {}
        self.competitions = {}

    def tell(self):
        """It spans the turn of a month, and ends near noon, hours from any schedule."""
        app.loader.import_default_modules()
        self.sign_up()
        self.play_tournaments()
        self.play_every_format()
        self.run_a_gauntlet()
        competitions.hold(self)
        self.wait(days=20)
        self.serve_for_a_moment()
        self.concede()
        self.time_out()
        self.review_and_practise()
        learning.practise(self)
        self.lose_players()
        social.meet(self)
        social.prepare_to_forget_a_password(self)
        social.moderate(self)
        competitions.leave_unfinished(self)
        clubs.run(self)
        social.leave_unanswered(self)
        self.leave_unfinished()

    def sign_up(self):
        for name in ("Ada", "Bea", "Cleo", "Dina", "Elio", "Fabio", "Gina", "Ivo", "Deleted", "Banned"):
            self.register(name.lower(), name)
        for role, username in SCRIPTS.items():
            self.register(role, username, f"{PASSWORD} {role}")
        self.register("decomposed", "Niccolò", DECOMPOSED)
        self.register("operator", "operator")
        Player.objects.filter(id=self.operator.id).update(is_staff=True, is_superuser=True)
        self.admit("guest", Caller.guest("Zoë 🃏"))
        self.admit("robot", self.ada.new_bot("robot"))
        self.admit("automa", self.ada.new_bot("automa"))
        self.ada.ok("POST", "/tokens", {"username": "Ada", "password": PASSWORD, "device": "phone"})

    def play_tournaments(self):
        self.announce("finished", bots=["easy", "standard", "expert@50"], pairs=2, seed=1)
        self.announce("finished-scopone", bots=["easy", "standard"], rules={"format": "scopone"}, pairs=1)
        path = self.announce_open("one-owner", hours=1)
        self.operator.ok("POST", f"{path}/start")
        while self.ada.ok("GET", path)["status"] != "finished":
            for match in self.ada.ok("GET", f"{path}/matches?status=playing")["results"]:
                self.play(match)
            task("tournaments.sweep")
            task("tournaments.work")
        while self.ada.ok("GET", "/tournaments?status=running")["results"]:
            task("tournaments.work")

    def play_every_format(self):
        for format, players in FORMATS.items():
            four, rules = [self.ada, self.bea, self.cleo, self.dina], {"format": format}
            self.keep(f"rated-{format}", self.play(seat_together(*four[:players], rules=rules, **RATED)))
            casual = self.guest.create("me", *BOTS[: players - 1], rules=rules | {"target": 5}, public=True)
            self.keep(f"unrated-{format}", self.play(casual))
        house = {"capture": "fifteen", "re_bello": True, "napola": True, "target": 5}
        self.keep("house-rules", self.play(seat_together(self.guest, self.latin, self.cyrillic, rules=house)))
        escoba = {"capture": "fifteen", "opening_fifteen": True, "primiera": "sevens", "hands": 1}
        self.keep("escoba", self.play(self.guest.create("me", "master:v1", rules=escoba)))
        self.keep("rated-with-bot", self.play(self.decomposed.create("me", "standard", **RATED)))

    def run_a_gauntlet(self):
        """The bot plays a few moves of each match, and resigns."""
        self.tournaments["gauntlet"] = self.robot.ok("POST", "/me/gauntlets")["id"]
        path = f"/tournaments/{self.tournaments['gauntlet']}"
        while self.ada.ok("GET", path)["status"] != "finished":
            for match in self.robot.ok("GET", "/matches?status=playing")["results"]:
                self.robot.ok("POST", f"/matches/{self.play(match, 2)['id']}/resign")
            task("tournaments.sweep")
            task("tournaments.work")

    def serve_for_a_moment(self):
        """For the row that only a running service writes: its pulse."""
        # From now, or the daily tournaments of the last weeks would be due.
        Schedule.objects.update(due_after=timezone.now())
        with Server(self.folder, scopa=scopa_at(timezone.now())):
            eventually(Pulse.objects.exists)
        self.wait(minutes=10)

    def concede(self):
        losers = ("ada", "bea", "cleo", "dina", "latin", "cyrillic", "deleted", "banned")
        for loser in losers:
            self.keep(f"conceded-by-{loser}", self.beat(self.elio, self.callers[loser]))
        for number in range(1, 8):
            self.keep(f"same-pair-{number}", self.beat(self.fabio, self.gina))
        assert self.rating("same-pair-6")["reason"] == "daily_limit"

        annulled = self.keep("annulled", self.beat(self.bea, self.cleo))
        self.keep("after-annulled", self.beat(self.cleo, self.bea))
        self.operator.ok("POST", f"/matches/{annulled['id']}/annul", {"note": "Agreed beforehand."})

        for caller in (self.ada, self.bea, self.cleo, self.dina):
            view = caller.ok("POST", "/quick-match", {"format": "scopone", "rated": True})
        self.dina.ok("POST", f"/matches/{self.keep('spared', view)['id']}/resign")
        task("ratings.sweep")
        assert "partner_left" in [change["reason"] for change in self.rating("spared")["changes"]]

    def time_out(self):
        view = self.keep("timed-out", seat_together(self.ivo, self.dina, rated=True, turn_seconds=5))
        while (view := self.ivo.view(view))["turn"] is not None:
            if view["legal"]:
                self.ivo.move(view)
            else:
                self.wait(seconds=6)
                task("matches.attend", view["id"], view["ply"])
        assert view["ending"] == "timeout"
        self.ivo.ok("POST", f"/matches/{self.keep('aborted', self.ivo.create('me', 'open'))['id']}/cancel")

    def review_and_practise(self):
        path = f"/matches/{self.matches['unrated-scopa']}"
        self.guest.ok("POST", f"{path}/review")
        while self.guest.ok("GET", f"{path}/review")["status"] != "done":
            task("reviews.review_hand")
        self.keep("practice", self.play(self.guest.ok("POST", f"{path}/branch", {"ply": 10})))
        self.keep("practice-unfinished", self.play(self.guest.ok("POST", f"{path}/branch", {"ply": 4}), 3))

    def lose_players(self):
        self.keep("won-by-deleted", self.beat(self.deleted, self.ivo))
        self.keep("won-by-banned", self.beat(self.banned, self.ivo))
        self.deleted.delete_account()
        banned = Player.objects.get(id=self.banned.id)
        banned.is_active = False
        banned.save()
        self.people["deleted"]["active"] = self.people["banned"]["active"] = False

    def leave_unfinished(self):
        for number, bot in enumerate(BOTS):
            view = self.play(self.guest.create("me", bot, rules={"target": 5}), 8)
            # Half of them stop with the bot to move, and its task lost.
            self.keep(f"against-{bot}", self.play(view, 1) if view["turn"] != number % 2 else view)
        self.keep("rated-unfinished", self.play(seat_together(self.ada, self.ivo, **RATED), 40))
        self.keep("rated-unfinished-at-deal", seat_together(self.bea, self.ivo, **RATED))
        self.keep("rated-unfinished-with-bot", self.play(self.cleo.create("me", "easy", **RATED), 5))
        self.keep("rated-unfinished-past-limit", self.play(seat_together(self.fabio, self.gina, **RATED), 5))
        partners = self.dina.create("me", *BOTS[:3], rules={"format": "scopone", "target": 1})
        self.keep("scopone-unfinished", self.play(partners, 10))

        path = self.announce("half-played", bots=["easy", "standard", "expert@20"], pairs=2, seed=2)
        task("tournaments.work")
        assert self.ada.ok("GET", path)["status"] == "running"
        self.announce_open("announced", hours=48)
        for cron, enabled in (("0 4 1 * 1", True), ("30 5 * * *", False)):
            plan = {"cron": cron, "enabled": enabled, "bots": ["easy", "standard"], "pairs": 1}
            self.operator.ok("POST", "/tournament-schedules", plan)

        self.keep("waiting-table", self.ada.create("me", "open", public=True, rules={"target": 1}))
        self.keep("rematch-offer", self.ada.ok("POST", f"/matches/{self.matches['rated-scopa']}/rematch"))
        self.keep("queue", self.latin.ok("POST", "/quick-match", {"format": "scopa", "rated": True}))
        waiting = self.keep("result-waiting", seat_together(self.gina, self.dina, **RATED))
        self.dina.ok("POST", f"/matches/{waiting['id']}/resign")
        self.wait(seconds=1)

    def questions(self):
        """Everything that can be read, as `replies.ask` takes it."""
        public = ["/lobby", "/tournaments", "/tournament-schedules", "/bot-profiles"]
        for format in FORMATS:
            public += [f"/leaderboards/{format}{query}" for query in ("", "?period=month", "?pool=bots")]
            public += [f"/bot-profiles/{bot}/ratings/{format}" for bot in ("easy", "standard")]
        for id in self.tournaments.values():
            public += [f"/tournaments/{id}", f"/tournaments/{id}/matches"]
            for match in self.ada.ok("GET", f"/tournaments/{id}/matches")["results"]:
                public += [f"/matches/{match['id']}/record", f"/matches/{match['id']}/rating"]
        for id in self.matches.values():
            view = Caller().view({"id": id})
            parts = ("", "/rating", "/record", "/replay", "/replay/1", "/review")
            public += [f"/matches/{id}{part}" for part in parts]
            seated = [seat["id"] for seat in view["seats"]]
            yield from (f"{who} /matches/{id}" for who, each in self.callers.items() if each.id in seated)
        for who, caller in self.callers.items():
            player = f"/players/{caller.id}"
            public += [player, f"{player}/matches", f"{player}/versus/{self.ada.id}"]
            public += [f"{player}/ratings/{format}" for format in FORMATS]
            own = ("/me", "/me/bots", "/tokens", "/matches", f"{player}/matches", f"{player}/matches/export")
            yield from (f"{who} {path}" for path in own)
        yield from (f"anyone {path}" for path in public)
        yield from competitions.questions(self)
        yield from clubs.questions(self)
        yield from social.questions(self)
        yield from learning.questions(self)

    def __getattr__(self, who):
        return self.callers[who]

    def register(self, who, username, password=PASSWORD):
        login = {"username": username, "password": password}
        self.admit(who, Caller()._sign_up("/players", login), login)

    def admit(self, who, caller, login=None):
        self.callers[who] = caller
        self.people[who] = {"id": caller.id, "token": caller.token, "login": login, "active": True}

    def keep(self, name, view):
        self.matches[name] = view["id"]
        return view

    def rating(self, name):
        return self.ada.ok("GET", f"/matches/{self.matches[name]}/rating")

    def wait(self, **time):
        self.clock.shift(timedelta(**time))
        Pulse.objects.update(at=timezone.now())

    def announce(self, name, **plan):
        self.tournaments[name] = self.operator.ok("POST", "/tournaments", {"name": name, **plan})["id"]
        return f"/tournaments/{self.tournaments[name]}"

    def announce_open(self, name, *, hours):
        starts_at = (timezone.now() + timedelta(hours=hours)).isoformat()
        path = self.announce(
            name, open=True, starts_at=starts_at, bots=["standard"], pairs=1, turn_seconds=300
        )
        for bot in (self.robot, self.automa):
            bot.ok("POST", f"{path}/entrants")
        return path

    def beat(self, winner, loser):
        view = loser.ok("POST", f"/matches/{seat_together(winner, loser, **RATED)['id']}/resign")
        task("ratings.sweep")
        return view

    def play(self, match, moves=10_000):
        """So many moves, or to the end. People take all that they can, so that they win now and then."""
        by_id = {caller.id: caller for caller in self.callers.values()}
        for _ in range(moves):
            if (view := Caller().view(match))["turn"] is None:
                break
            if caller := by_id.get(view["seats"][view["turn"]]["id"]):
                view = caller.view(match)
                caller.move(view, max(view["legal"], key=lambda move: len(move["capture"])))
            else:
                task("matches.play_bot_turn", view["id"], view["ply"])
        task("ratings.sweep")
        return Caller().view(match)
