"""`scopa connect`: an engine plays a bot account's matches, through the public API. Needs no database."""
