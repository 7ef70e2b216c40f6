"""The routes for following, blocking, privacy and phrases."""
