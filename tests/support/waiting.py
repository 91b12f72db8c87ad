"""Waiting on a condition, never on the clock."""

import time

PATIENCE = 60


def eventually(condition):
    """Its first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still not so after {PATIENCE} seconds."
        time.sleep(0.02)
    return value
