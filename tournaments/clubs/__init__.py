"""Clubs: a roster of members, and seasons that add up their competitions."""
