"""An organiser's hands on a competition, for the tests."""

from copy import copy

from tests.support.callers import Caller, play_together


class Club:
    def __init__(self, organiser=None, **terms):
        self.organiser = organiser or Caller.registered()
        made = self.organiser.ok("POST", "/competitions", {"name": "Thursday", **terms})
        self.id, self.invite, self.path = made["id"], made["invite"], f"/competitions/{made['id']}"
        self.people = {}

    @classmethod
    def with_cards(cls, names, **terms):
        """A string of names is a name for each letter."""
        club = cls(play="cards", **terms)
        club.ok("POST", "/entries/paste", {"text": "\n".join(names)})
        return club

    @classmethod
    def online(cls, names, **terms):
        club = cls(**terms)
        for name in names:
            club.enter(name)
        return club

    def ok(self, method, path="", body=None):
        return self.organiser.ok(method, self.path + path, body)

    def request(self, method, path="", body=None, by=None):
        return (by or self.organiser).request(method, self.path + path, body)

    def add_organiser(self, caller):
        self.ok("PUT", f"/organisers/{caller.name}")
        caller.ok("PUT", f"{self.path}/organisers/{caller.id}")

    def guest(self, name):
        self.people[name] = Caller.guest(name, self.organiser.url)
        return self.people[name]

    def enter(self, name, /, **body):
        caller = self.people.get(name) or self.guest(name)
        return caller.ok("POST", f"{self.path}/entries", body or {"invite": self.invite})

    def knockout(self, **body):
        """The same hands on the knockout of its leaders."""
        made, final = self.ok("POST", "/knockout", body), copy(self)
        final.id, final.invite, final.path = made["id"], made["invite"], f"/competitions/{made['id']}"
        return final

    def read(self):
        return self.ok("GET")

    def entry(self, name):
        return next(each for each in self.read()["entries"] if each["name"] == name)

    def entry_path(self, name):
        return f"/entries/{self.entry(name)['id']}"

    def standings(self, *columns):
        return [tuple(row[column] for column in ("name", *columns)) for row in self.read()["standings"]]

    def winners(self):
        return [each["name"] for each in self.read()["winners"]]

    def withdraw(self, names):
        for name in names:
            self.ok("DELETE", self.entry_path(name))

    def next(self):
        return self.ok("POST", "/rounds")

    def rounds(self):
        return self.ok("GET", "/rounds")["results"]

    def result(self, round, table, *scores, **body):
        path = f"/rounds/{round['number']}/tables/{table['number']}/result"
        return self.ok("POST", path, body or {"scores": list(scores)})

    def play_round(self, **scores):
        """As given, like `BA=(11, 7)`. Otherwise the name that is earlier in the alphabet wins, 11 to 5."""
        round = self.next()
        scores |= {pair[::-1]: score[::-1] for pair, score in scores.items()}
        for table in round["tables"]:
            one, other = names_at(round, table)
            round = self.result(round, table, *scores.get(one + other, (11, 5) if one < other else (5, 11)))
        return round

    def seated(self, table):
        view = self.organiser.view({"id": table["match"]})
        return [self.people[seat["name"]] for seat in view["seats"]]

    def play(self, table, moves=10_000):
        return play_together(self.seated(table), {"id": table["match"]}, moves)

    def resign(self, table, seat=1):
        return self.seated(table)[seat].ok("POST", f"/matches/{table['match']}/resign")


def names_at(round, table):
    return [round["names"][entry] for entry in table["entries"]]


def pairs(round):
    return ["".join(sorted(names_at(round, table))) for table in round["tables"]]


def byes(round):
    return [round["names"][entry] for entry in round["byes"]]
