"""Hints for practice against built-in bots."""
