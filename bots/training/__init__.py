"""Self-play training of the policies that Master uses: `python -m bots.training --help`."""
