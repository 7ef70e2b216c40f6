"""Reviews: what each move cost, worked out by a worker and stored a hand at a time."""
