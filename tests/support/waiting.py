"""Waiting for what announces itself by no event."""

import time

PATIENCE_SECONDS = 30


def eventually(attempt, pause=lambda: time.sleep(0.02)):
    """The first true value that `attempt` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := attempt()):
        assert time.monotonic() < deadline, "Gave up waiting"
        pause()
    return found


def timers_run(page):
    """After a key or a click, Chrome holds them back until it has drawn, but not tool calls."""
    page.evaluate("new Promise((resolve) => setTimeout(resolve))")
