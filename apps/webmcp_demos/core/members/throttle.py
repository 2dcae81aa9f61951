"""Slows the guessing of passwords.

It counts by sandbox, since a room shares one address. It counts in memory, so that a failed
sign-in stores nothing and a reset forgives nothing.
"""

import math
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from ..results import Refusal, counted


class Throttle:
    def __init__(self, most: int = 5, seconds: int = 60, remembered: int = 10_000) -> None:
        self.most, self.seconds, self.remembered = most, seconds, remembered
        self.attempts: OrderedDict[str, list[float]] = OrderedDict()

    @contextmanager
    def attempt(self, key: str) -> Iterator[None]:
        """Counted from the start, so that attempts sent at once all count. A wrong one stays so.

        A right one takes back only itself, or one known password would buy more guesses.
        """
        self.count(key)
        wrong = False
        try:
            yield
        except Refusal as refusal:
            wrong = refusal.result.code == "invalid_input"
            raise
        finally:
            if not wrong and (recent := self.attempts.get(key)):
                recent.pop()

    def count(self, key: str) -> None:
        now = time.monotonic()
        recent = [then for then in self.attempts.get(key, ()) if now - then < self.seconds]
        if len(recent) >= self.most:
            wait = counted(math.ceil(recent[0] + self.seconds - now), "second")
            raise Refusal("limit_reached", f"Too many sign-in attempts. Try again in {wait}.")
        self.attempts[key] = [*recent, now]
        self.attempts.move_to_end(key)
        if len(self.attempts) > self.remembered:
            self.attempts.popitem(last=False)
