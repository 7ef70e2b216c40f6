"""What `costliest` asks about, each as large as the limits allow, for a process in which Django is set up.

It shares the service's database, and has the limits off. A property is made once, and a method makes afresh.
"""

import itertools
from copy import copy
from datetime import date, timedelta
from functools import cached_property
from string import ascii_lowercase
from types import SimpleNamespace

from django.contrib.auth.hashers import make_password
from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from bots.coach.reviews.models import HandReview
from bots.coach.reviews.tasks import REVIEWS, review_hand
from games.accounts import tokens
from games.accounts.lifecycle import MAX_BOTS
from games.accounts.models import Email, Player
from games.accounts.recovery import links
from games.core.ids import ID_LENGTH, new_id
from games.lobby.tables import MAX_OPEN_MATCHES
from games.play.game import locked
from games.play.moves import make_move
from games.social.models import Block, Follow
from games.social.relations import MAX_BLOCKED, MAX_FOLLOWED
from tests.benchmarks import career_jobs
from tests.bots.coach.puzzles import stock
from tests.support.callers import PASSWORD, Caller, seat_together
from tests.support.waiting import eventually
from tests.tournaments.clubs.secretary import Secretary
from tests.tournaments.competitions.club import Club as Organised
from tournaments.bot_events import lifecycle
from tournaments.bot_events.entries import MAX_ACCOUNTS
from tournaments.clubs.models import MEMBER_NAME_LENGTH, Club
from tournaments.clubs.problems import MAX_EVENINGS, MAX_MEMBERS, MAX_SEASONS
from tournaments.competitions import entering, rounds, store
from tournaments.competitions.models import Competition, Entry, Member, Organiser, Round, Table
from tournaments.competitions.problems import MAX_ENTRIES
from tournaments.models import Tournament
from tournaments.ratings import bots, ledger

CAREER, PAGE, SPARE = 1000, 200, 10
SCOPONE, LONG = {"format": "scopone"}, {"format": "scopone", "hands": 20}
_words = map("".join, itertools.product(ascii_lowercase, repeat=4))


def text(length):
    """No two are alike. Accents make it dearer to clean and to compare."""
    return f"N{next(_words)}".ljust(length, "è")


NAMES = [f"S{next(_words)}".ljust(MEMBER_NAME_LENGTH, "a") for _ in range(MAX_MEMBERS)]
PAIRS = [f"{one} & {other}" for one, other in zip(NAMES[::2], NAMES[1::2], strict=True)][:MAX_ENTRIES]


def day(number):
    return str(date(2026, 1, 1) + timedelta(number))


def play_out(match_id):
    with locked(match_id) as game:
        while not game.match.is_over:
            move = game.hand.state.legal_moves()[0]
            make_move(game, seat=game.match.turn, ply=game.match.ply, card=move.card, capture=move.capture)


def play_rounds(competition, count):
    for _ in range(count):
        rounds.start_next(competition.id)
        with store.locked(competition.id) as held:
            tables = held.tables.filter(round=held.round)
            tables.update(done=True, by_hand=True, home_score=11, away_score=7, home_points=1)
            rounds.end_if_played(held)
    return competition


def copy_of(original, **changes):
    """Of a competition, in SQL, which takes a second where playing it again would take twenty."""
    salt = new_id()
    renamed = {"id", "code", "home_id", "away_id", "entry_id"}
    with transaction.atomic(), connection.cursor() as cursor:
        row = Competition.objects.get(id=original.id)
        vars(row).update(id=new_id(), invite=store.new_code(), **changes)
        row.save(force_insert=True)
        for model in (Organiser, Entry, Member, Round, Table):
            columns = [each.column for each in model._meta.fields if each != model._meta.auto_field]
            other = {name: f"left(md5({name} || '{salt}'), {ID_LENGTH})" for name in renamed}
            other |= {"competition_id": f"'{row.id}'"} | ({"code": "''"} if model is Entry else {})
            names = ", ".join(f'"{name}"' for name in columns)
            values = ", ".join(other.get(name, f'"{name}"') for name in columns)
            table = model._meta.db_table
            sql = f"INSERT INTO {table} ({names}) SELECT {values} FROM {table} WHERE competition_id = %s"
            cursor.execute(sql, [original.id])
    made = copy(original)
    made.id, made.invite, made.path = row.id, row.invite, f"/competitions/{row.id}"
    return made


class People:
    @cached_property
    def password(self):
        return make_password(PASSWORD)

    def person(self, **fields):
        player = Player(kind=Player.Kind.REGISTERED, password=self.password, **fields)
        player.set_username(f"u{next(_words)}".ljust(30, "a"))
        player.save()
        caller = Caller(token=tokens.issue(player))
        caller.id, caller.name, caller.player = player.id, player.name, player
        return caller

    @cached_property
    def crowd(self):
        return [self.person() for _ in range(MAX_BLOCKED + MAX_FOLLOWED)]

    def regular(self):
        """With all but a few of the follows and blocks that one may have, and followed by the rest."""
        caller, crowd = self.person(), [each.player for each in self.crowd]
        followed, blocked = crowd[: MAX_FOLLOWED - SPARE], crowd[MAX_FOLLOWED + SPARE :]
        Follow.objects.bulk_create(Follow(player=caller.player, other=each) for each in followed)
        Follow.objects.bulk_create(Follow(player=each, other=caller.player) for each in crowd[:MAX_FOLLOWED])
        Block.objects.bulk_create(Block(player=caller.player, other=each) for each in blocked)
        return caller

    def veteran(self):
        """A regular with a long rated career, and as many tokens, bots and unfinished matches as one may."""
        caller, others = self.regular(), [each.player for each in self.crowd[:PAGE]]
        with transaction.atomic():
            career_jobs.add_matches(range(CAREER), CAREER, CAREER, caller.player, others)
        while ledger.apply_waiting("scopa"):
            pass
        for _ in range(tokens.MAX_TOKENS - 1):
            tokens.issue(caller.player, text(60))
        caller.bots = [caller.new_bot() for _ in range(MAX_BOTS)]
        opponents = self.crowd[:MAX_OPEN_MATCHES]
        caller.matches = [seat_together(caller, each, public=True)["id"] for each in opponents]
        return caller

    @cached_property
    def ada(self):
        """The caller, unless a route needs another."""
        return self.veteran()

    @cached_property
    def staff(self):
        return self.person(is_staff=True, is_superuser=True)

    def with_address(self, *, confirmed=True):
        caller = self.regular()
        caller.ok("PUT", "/me/email", {"email": f"{caller.name}@example.org", "password": PASSWORD})
        Email.objects.filter(player=caller.id).update(confirmed=confirmed)
        return caller

    def mailed_token(self, purpose):
        email = Email.objects.get(player=self.with_address(confirmed=purpose == "reset").id)
        return links.link(purpose, email).partition("token=")[2]


class Matches(People):
    @cached_property
    def long(self):
        """Twenty hands of Scopone, played out."""
        players = [self.regular() for _ in range(4)]
        play_out(match_id := seat_together(*players, rules=LONG)["id"])
        return SimpleNamespace(id=match_id, player=players[0], ply=players[0].view({"id": match_id})["ply"])

    @cached_property
    def reviewed(self):
        self.long.player.ok("POST", path := f"/matches/{self.long.id}/review")
        while REVIEWS.due().exists():
            review_hand()  # beside the worker, which halves the wait
        eventually(lambda: self.long.player.ok("GET", path)["status"] == "done", seconds=300, every=1)
        return self.long

    def branch(self, moves_left=1):
        """That match near its end, against bots: its player and their view."""
        caller, body = self.regular(), {"ply": self.long.ply - moves_left, "bot": "easy"}
        return caller, caller.ok("POST", f"/matches/{self.long.id}/branch", body)

    def table(self):
        """It waits for an invited player and a challenged one."""
        host, seated, challenged = (self.regular() for _ in range(3))
        view = host.create("me", "open", "open", {"player": challenged.id}, rules=LONG)
        seated.accept(view)
        return SimpleNamespace(**view, by=host, seated=seated, challenged=challenged)

    @cached_property
    def lobby(self):
        """A page of public tables, and one of challenges to Ada."""
        for host in self.crowd[:PAGE]:
            host.create("me", "open", "open", "open", rules=LONG, public=True, turn_seconds=86_400)
            host.create("me", {"player": self.ada.id})

    @cached_property
    def puzzle(self):
        for _ in range(PAGE):
            stock.copy(owner_id=self.ada.id, due_at=timezone.now()).save()
            stock.add()
        return stock.add()


class Events(People):
    def founded(self, names=()):
        club = Secretary("", caller=self.regular(), public=True)
        if names:
            club.ok("POST", "/members/paste", {"text": "\n".join(names)})
        return club

    def full_club(self):
        """A thousand members, a full season and a thousand other evenings, less room for a few more."""
        club = self.founded(NAMES[:-SPARE])
        club.first = SimpleNamespace(id=club.order(PAIRS, day(0))["competition"])
        self.fill_season(club, club.season_id)
        for _ in range(MAX_SEASONS - 2 * SPARE):
            club.ok("POST", "/seasons", {"name": text(80)})
        terms = {
            "club": club.id,
            "options": Competition.objects.get(id=club.first.id).options,
            "public": True,
        }
        Competition.objects.bulk_create(
            Competition(name=text(80), description=text(1000), invite=new_id()[:12], **terms)
            for _ in range(1000)
        )
        return club

    def fill_season(self, club, season_id):
        for number in range(1, MAX_EVENINGS):
            copy_of(club.first, season=season_id, date=day(number), public=True)
        return season_id

    @cached_property
    def club(self):
        return self.full_club()

    def season(self):
        return self.club.ok("POST", "/seasons", {"name": text(80)})["id"]

    @cached_property
    def _members(self):
        members = self.club.members()
        return (members[name] for name in NAMES)

    def member(self):
        """The next of those who have played every evening."""
        return next(self._members)

    def organised(self, **terms):
        terms = {"name": text(80), "description": text(1000), "rules": SCOPONE, "public": True} | terms
        return Organised(self.club.caller, club=self.club.id, **terms)

    def with_cards(self, entries=MAX_ENTRIES, **terms):
        made = self.organised(play="cards", reporting="players", **terms)
        made.ok("POST", "/entries/paste", {"text": "\n".join(PAIRS[:entries])})
        return made

    def online(self, entries=MAX_ENTRIES, size=2, **terms):
        """Each entry has `size` of the crowd."""
        made, ids = self.organised(turn_seconds=86_400, **terms), [each.id for each in self.crowd]
        with store.locked(made.id) as competition:
            entering.copy(competition, [("", ids[at * size : (at + 1) * size]) for at in range(entries)])
        return made

    @cached_property
    def before_last_round(self):
        """A round robin of 256, with 32,512 results."""
        return play_rounds(self.with_cards(system="round_robin"), MAX_ENTRIES - 2)

    def in_last_round(self):
        rounds.start_next((made := copy_of(self.before_last_round)).id)
        return made

    @cached_property
    def cup(self):
        """The competition, unless a route needs another."""
        return self.in_last_round()

    @cached_property
    def finished(self):
        return play_rounds(copy_of(self.before_last_round), 1)

    @cached_property
    def placed(self):
        """A player with a place in fifty full competitions."""
        made = self.online(size=1, rounds=1, rules={})
        play_rounds(made, 1)
        for _ in range(49):
            copy_of(made)
        return self.crowd[0]

    @cached_property
    def swiss(self):
        """Before the last of its thirty rounds."""
        return play_rounds(self.with_cards(rounds=30), 29)

    @cached_property
    def knockout(self):
        return play_rounds(self.with_cards(system="knockout"), 7)

    def league(self):
        rounds.start_next((made := self.with_cards(64, league=True)).id)
        return made

    @cached_property
    def online_league(self):
        rounds.start_next((made := self.online(64, league=True)).id)
        return made

    @cached_property
    def duplicate(self):
        """Its 128 tables have played a round of one hand."""
        made = self.online(size=1, duplicate=True, rules={"hands": 1})
        made.next()
        tables = Table.objects.filter(competition=made.id)
        eventually(lambda: not tables.filter(match=None).exists(), seconds=120)
        for table in tables:
            play_out(table.match_id)
        made.match_id = table.match_id
        return made

    @cached_property
    def _sheets(self):
        return iter(Table.objects.filter(competition=self.cup.id, done=False).order_by("-number"))

    def sheet(self):
        """The code of a table of the cup's that has no result."""
        return next(self._sheets).code

    @cached_property
    def tournament(self):
        """The last of a page of them."""
        with transaction.atomic():
            career_jobs.add_tournaments(PAGE)
        Tournament.objects.filter(status="finished").update(started_at=F("ended_at"))
        bots.rebuild("scopa", write=True)
        return Tournament.objects.filter(status="finished").latest("ended_at").id

    @cached_property
    def accounts(self):
        return [owner.new_bot() for owner in self.crowd[:MAX_ACCOUNTS]]

    def open_tournament(self, accounts=MAX_ACCOUNTS):
        terms = {"open": True, "pairs": 20, "starts_at": "2090-01-01T00:00:00Z"}
        made = self.staff.ok("POST", "/tournaments", terms)["id"]
        for account in self.accounts[:accounts]:
            account.ok("POST", f"/tournaments/{made}/entrants")
        return made

    def schedule(self):
        return self.staff.ok("POST", "/tournament-schedules", {"cron": "0 9 29 2 *", "pairs": 1000})["id"]


class World(Matches, Events):
    numbers = itertools.count()

    def disturb(self):
        """So that nothing is answered from a copy that an earlier route left."""
        Club.objects.update(version=F("version") + 1)
        Competition.objects.exclude(round=0).update(version=F("version") + 1)

    def calm(self):
        """Calls off the background work that a route has asked for."""
        HandReview.objects.filter(due_at__isnull=False).delete()
        for tournament_id in Tournament.objects.filter(status="running").values_list("id", flat=True):
            lifecycle.cancel(tournament_id)
