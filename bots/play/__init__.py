"""The turns that fall to the server in live matches: the built-in bots', and those of expired clocks."""
