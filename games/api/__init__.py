"""The routes for matches and the lobby."""
