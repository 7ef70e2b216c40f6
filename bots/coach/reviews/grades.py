"""What a loss is called."""

# The least loss, in points, that earns each grade. A scopa given away for nothing costs about one.
GRADES = {"blunder": 1.0, "mistake": 0.5, "inaccuracy": 0.2}
# The best move is the highest of several noisy figures, so two standard errors would be too few.
NOISE = 3


def grade(loss: float, error: float) -> str | None:
    if loss <= NOISE * error:
        return None
    return next((name for name, least in GRADES.items() if loss >= least), None)
