"""Tournaments for bots: scheduled ones, those open to bot accounts, and gauntlets."""
