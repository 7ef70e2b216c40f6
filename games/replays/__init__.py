"""Looking back at matches: replays, histories and exports, and playing on from a past move."""
