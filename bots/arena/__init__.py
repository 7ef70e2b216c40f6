"""The engine protocol, and contests between built-in bots and outside programs. Needs no database."""
