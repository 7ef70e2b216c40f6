"""Random evenings, whose records are checked against the rules as the manual gives them."""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations

import pytest

from games.accounts.models import Player
from games.core.problems import Problem
from tests.tournaments.competitions.club import Club
from tournaments.competitions import entering, results, rounds, store
from tournaments.competitions.models import Competition

pytestmark = pytest.mark.usefixtures("db")
ABSENCES = [0, 0, 0.2, 0.2, 0.2, 0.2, 0.6, 1]  # an evening for each
SYSTEMS = [
    {"system": "swiss", "rounds": 3},
    {"system": "round_robin"},
    {"system": "round_robin", "groups": 2},
    {"system": "knockout"},
]


class Evening:
    """It goes past the views, for speed. Whatever the service refuses is simply not done."""

    def __init__(self, club, dice, absence):
        self.club, self.dice, self.by = club, dice, Player.objects.get(id=club.organiser.id)
        self.absence = absence

    def do(self, act):
        with suppress(Problem), store.locked(self.club.id) as competition:
            act(competition)

    def result(self, competition, table):
        scores = self.dice.choice([(11, 0), (11, 9), (9, 11), (0, 11), (9, 9)])
        absent = [side for side in (0, 1) if self.dice.random() < self.absence]
        body = {"forfeited": absent} if absent else {"scores": scores}
        chosen = self.dice.sample(list(competition.entries.values_list("id", flat=True)), 2)
        results.enter(competition, table.round, table.number, self.by, chosen=chosen, **body)

    def correct(self, competition):
        if tables := list(competition.tables.filter(done=True)):
            self.result(competition, self.dice.choice(tables))

    def withdraw(self, competition):
        entry = self.dice.choice(list(competition.entries.all()))
        (entering.rejoin if entry.withdrawn else entering.withdraw)(competition, entry, self.by)

    def play(self):
        mishaps = [self.correct, self.withdraw, self.withdraw, lambda it: rounds.take_back(it, it.round or 1)]
        while not (competition := Competition.objects.get(id=self.club.id)).is_over:
            if table := competition.tables.filter(done=False).first():
                self.do(lambda it: self.result(it, table))
            elif competition.round and self.dice.random() < 0.1:
                self.do(rounds.finish)
            else:
                try:
                    rounds.start_next(competition.id)
                except Problem:
                    self.do(rounds.finish if competition.round else rounds.cancel)
            if self.dice.random() < 0.25 and Competition.objects.get(id=self.club.id).round:
                self.do(self.dice.choice(mishaps))
        self.do(self.correct)


def check(club):
    record, played = club.read(), club.ok("GET", "/rounds")["results"]
    if record["status"] == "cancelled":
        return record
    rows = {row["entry"]: row for row in record["standings"]}
    tables = [table for round in played for table in round["tables"]]
    points = Counter(entry for round in played for entry in round["byes"])
    have_won = set()
    for table in tables:
        points.update(dict(zip(table["entries"], table["points"], strict=True)))
        have_won |= {entry for entry, got in zip(table["entries"], table["points"], strict=True) if got}
    assert {entry: row["points"] for entry, row in rows.items()} == {entry: points[entry] for entry in rows}
    first = {entry for entry, row in rows.items() if row["rank"] == 1}
    assert first <= have_won
    assert {each["entry"] for each in record["winners"]} == (first if record["groups"] == 1 else set())
    if record["system"] == "knockout":
        last = played[-1]
        left = {
            *last["byes"],
            *(each["entries"][each["winner"]] for each in last["tables"] if each["winner"] is not None),
        }
        if last["number"] < record["rounds"]:
            left = {entry for entry in left if not rows[entry]["withdrawn"]}
        assert first == (left & have_won if len(left) == 1 else set())
        return record
    merit = merits(record, rows, tables)
    for one, other in combinations(rows.values(), 2):
        if one["group"] == other["group"]:
            assert merit[one["entry"]] >= merit[other["entry"]] or one["rank"] == other["rank"] == 2
    for entry, row in rows.items():
        rivals = [merit[each] for each in rows if rows[each]["group"] == row["group"]]
        assert (entry in first) == (merit[entry] == max(rivals) and entry in have_won)
    return record


def merits(record, rows, tables):
    real = [table for table in tables if not table["forfeited"]]
    worth, met = dict.fromkeys(rows, record["round"] / 2), {entry: [] for entry in rows}
    meetings = Counter()
    for table in tables:
        for side, entry in enumerate(table["entries"]):
            other = table["entries"][1 - side]
            meetings[entry] += table["points"][side] * (rows[entry]["points"] == rows[other]["points"])
            if table in real:
                worth[entry] += table["points"][side] - 0.5
                met[entry].append(other)
    for entry, row in rows.items():
        average = sum(worth[each] for each in met[entry]) / (len(met[entry]) or 1)
        assert row["opponents_points"] == pytest.approx(average * record["round"])
        if record["system"] == "round_robin":  # a walkover is a meeting too
            assert meetings[entry] <= row["meetings"] <= meetings[entry] + row["byes"]
    tie_break = "meetings" if record["system"] == "round_robin" else "opponents_points"
    return {entry: (row["points"], row[tie_break], row["difference"]) for entry, row in rows.items()}


@pytest.mark.parametrize("terms", SYSTEMS, ids=["swiss", "round robin", "groups", "knockout"])
def test_the_record_follows_from_the_tables(terms):
    organiser, outcomes = None, set()
    for seed, absence in enumerate(ABSENCES):
        dice = random.Random(seed)
        club = Club.with_cards("ABCDEF"[: dice.randint(3, 6)], organiser=organiser, **terms)
        organiser = club.organiser
        Evening(club, dice, absence).play()

        outcomes.add(bool(check(club)["winners"]))

    assert outcomes == {False, True}  # the evenings do include both


def test_a_knockout_that_has_not_begun_always_holds_the_leaders_and_its_winner_is_the_only_one():
    for seed in range(len(ABSENCES) // 2):
        dice = random.Random(seed)
        club = Club.with_cards("ABCDEF", public=True, **dice.choice(SYSTEMS[::2]))
        evening = Evening(club, dice, 0.1)
        evening.play()
        asked = club.request("POST", "/knockout", {"leaders": 2}).json()
        if asked.get("code") == "too_few_entries":
            continue
        chosen = [entry for tie in asked.get("ties", ()) for entry in tie["entries"][-tie["places"] :]]
        final = club.knockout(leaders=2, chosen=chosen)

        for _ in range(4):
            evening.do(evening.correct)
            through = [name for (name,) in final.standings()]
            rows = [row for row in club.read()["standings"] if not row["withdrawn"]]
            for group in {row["group"] for row in rows}:
                ranks = [row["rank"] for row in rows if row["group"] == group]
                assert [
                    row["rank"] for row in rows if row["group"] == group and row["name"] in through
                ] == ranks[:2]

        Evening(final, dice, 0.1).play()
        roll = club.organiser.ok("GET", "/honours")["results"]
        honoured = [
            each["name"] for row in roll if row["id"] in (club.id, final.id) for each in row["winners"]
        ]
        assert check(final)["status"] == "cancelled" or honoured == club.winners() == final.winners()
