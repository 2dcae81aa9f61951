"""Compares a row with what a check wants of it, and puts the differences in words."""

import re
import unicodedata
from collections.abc import Container
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ..core.results import quoted
from ..core.things import Row


@dataclass(slots=True)
class Difference:
    """Thousands may be found for the one that is told, so it is not in words until then."""

    name: str
    value: Any
    want: Any

    def __str__(self) -> str:
        instead = "which does not fit" if isinstance(self.want, dict) else f"not {shown(self.want)}"
        return f"{in_words(self.name)} is {shown(self.value)}, {instead}"


def differences(wanted: Row, row: Row, before: Row, claimed: Container[str]) -> list[Difference]:
    """`before` is the row when the attempt began. `claimed` has the ids that checks have taken."""
    found = []
    for name, want in wanted.items():
        if isinstance(want, dict) and "$more" in want:
            want = before.get(name, 0) + want["$more"]
        if not _fits(want, row.get(name), claimed):
            found.append(Difference(name, row.get(name), want))
    return found


def shown(value: Any) -> str:
    if value is None:
        return "unset"
    return str(value).lower() if isinstance(value, int) else quoted(value, 60)


def in_words(name: str) -> str:
    return re.sub(r"[A-Z]", lambda capital: f" {capital[0].lower()}", name)


def _fits(want: Any, value: Any, claimed: Container[str]) -> bool:
    match want:
        case {"$pattern": pattern}:
            return value is not None and bool(re.search(pattern, str(value), re.IGNORECASE))
        case {"$oneOf": choices}:
            return any(_fits(choice, value, claimed) for choice in choices)
        case {"$gte": least}:
            return value is not None and bool(value >= least)
        case {"$claimed": True}:
            return value in claimed
        case dict():
            raise ValueError(f"Unknown matcher: {want}")
        case None:
            return value is None
    return value is not None and _plain(str(want)) == _plain(str(value))


@lru_cache(maxsize=128)
def _plain(text: str) -> str:
    """Case, spacing, and the quotes or full stop around a phrase are the agent's to choose."""
    words = unicodedata.normalize("NFKC", text).casefold().split()
    return " ".join(words).strip(" .!?\"'“”‘’")
