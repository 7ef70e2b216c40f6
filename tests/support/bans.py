"""Banning and pardoning, without the staff's log."""

from games.accounts import departures


def ban(player):
    departures.shut_out(player)
    departures.settle(player)


def pardon(player):
    departures.let_in(player)
    departures.settle(player)
