"""The list of public matches in play."""
