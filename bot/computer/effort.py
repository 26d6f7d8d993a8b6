"""How many guesses at the hidden cards a thought may try."""

FULL_SAMPLES = 192
SAMPLES_UNDER_LOAD = 4


def samples_for(waiting: int) -> int:
    """Halved for each thought that waits for a thread, so that a queue drains faster than it can grow."""
    return max(SAMPLES_UNDER_LOAD, FULL_SAMPLES >> waiting)
