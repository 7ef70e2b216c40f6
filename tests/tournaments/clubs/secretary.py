"""A secretary's hands on a club and its season, for the tests."""

from copy import copy

from tests.support.callers import Caller
from tests.tournaments.competitions.club import Club as Evening

SCOPONE = {"format": "scopone"}


class Secretary:
    def __init__(self, names="ABCD", *, public=False, caller=None, **season):
        self.caller = caller or Caller.registered()
        made = self.caller.ok("POST", "/clubs", {"name": "Circolo", "public": public})
        self.id, self.key, self.path = made["id"], made["key"], f"/clubs/{made['id']}"
        for name in names:
            self.ok("POST", "/members", {"name": name})
        self.season_id = self.ok("POST", "/seasons", {"name": "Winter", **season})["id"]
        self.season_path = f"/seasons/{self.season_id}"

    def ok(self, method, path="", body=None):
        return self.caller.ok(method, self.path + path, body)

    def request(self, method, path="", body=None, by=None):
        return (by or self.caller).request(method, self.path + path, body)

    def members(self):
        return {each["name"]: each for each in self.ok("GET")["members"]}

    def ids(self, names):
        members = self.members()
        return [members[name]["id"] for name in names]

    def member_path(self, name):
        return f"/members/{self.members()[name]['id']}"

    def claim(self, name, caller=None):
        caller = caller or Caller.guest(f"{name} online")
        caller.ok("POST", f"/club-invites/{self.members()[name]['code']}/accept")
        return caller

    def add_staff(self):
        caller = Caller.registered()
        caller.ok("POST", f"/club-invites/{self.ok('POST', '/staff')['staff_code']}/accept")
        return caller

    def evening(self, entries=(), **terms):
        """Each entry is its members' names, as in "AB"."""
        evening = Evening(self.caller, **{"season": self.season_id, "play": "cards", "rounds": 1} | terms)
        for names in entries:
            evening.ok("POST", "/entries", {"members": self.ids(names)})
        return evening

    def repeat(self, evening, **body):
        made, again = evening.ok("POST", "/repeat", body), copy(evening)
        again.id, again.path = made["id"], f"/competitions/{made['id']}"
        return again

    def paste(self, text, date="2026-10-01", **body):
        body = {"name": "Past", "date": date, "text": text} | body
        return self.caller.request("POST", f"{self.season_path}/orders", body)

    def order(self, names, date="2026-10-01"):
        response = self.paste("\n".join(names), date)
        assert response.status_code == 201, response.json()
        return response.json()

    def season(self, method="GET", body=None):
        return self.caller.ok(method, self.season_path, body)

    def points(self):
        return {row["name"]: row["points"] for row in self.season()["standings"]}
