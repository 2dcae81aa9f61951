"""Slows the guessing of passwords.

It counts by sandbox, since a room shares one address. It counts in memory, so that a failed
sign-in stores nothing and a reset forgives nothing.
"""

import math
import time
from collections import OrderedDict

from ..results import Refusal, counted


class Throttle:
    def __init__(self, most: int = 5, seconds: int = 60, remembered: int = 10_000) -> None:
        self.most, self.seconds, self.remembered = most, seconds, remembered
        self.attempts: OrderedDict[str, list[float]] = OrderedDict()

    def count(self, key: str) -> None:
        """Call it before the password is checked, so that attempts sent at once all count."""
        now = time.monotonic()
        recent = [then for then in self.attempts.get(key, ()) if now - then < self.seconds]
        if len(recent) >= self.most:
            wait = counted(math.ceil(recent[0] + self.seconds - now), "second")
            raise Refusal("limit_reached", f"Too many sign-in attempts. Try again in {wait}.")
        self.attempts[key] = [*recent, now]
        self.attempts.move_to_end(key)
        if len(self.attempts) > self.remembered:
            self.attempts.popitem(last=False)

    def refund(self, key: str) -> None:
        """Take back one attempt. Clearing all would let one known password buy more guesses."""
        if recent := self.attempts.get(key):
            recent.pop()
