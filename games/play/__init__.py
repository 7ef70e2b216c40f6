"""A match in play: loading it, showing it, moving in it and ending it."""
