"""The routes for accounts, tokens and recovery."""
