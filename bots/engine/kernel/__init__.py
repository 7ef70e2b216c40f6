"""The game again, for speed: sets of cards as 40-bit masks, compiled by numba.

Nothing here allocates, checks bounds or sees a view. The modules one folder up check the input, own the
memory and call the functions marked `@entry`.
"""
