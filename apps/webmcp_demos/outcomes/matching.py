"""Compares a row with what a check wants of it, and puts the differences in words."""

import re
import unicodedata
from collections.abc import Container
from functools import cache
from typing import Any

from ..core.results import quoted
from ..core.things import Row


def differences(wanted: Row, row: Row, before: Row, claimed: Container[str]) -> list[str]:
    """`before` is the row when the attempt began. `claimed` has the ids that checks have taken."""
    found = []
    for name, want in wanted.items():
        value = row.get(name)
        if isinstance(want, dict) and "$more" in want:
            want = before.get(name, 0) + want["$more"]
        if not _fits(want, value, claimed):
            instead = "which does not fit" if isinstance(want, dict) else f"not {shown(want)}"
            found.append(f"{in_words(name)} is {shown(value)}, {instead}")
    return found


def shown(value: Any) -> str:
    if value is None:
        return "unset"
    return str(value).lower() if isinstance(value, int) else quoted(value, 60)


@cache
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
    return value is not None and _plain(want) == _plain(value)


def _plain(value: Any) -> str:
    """Case, spacing, and the quotes or full stop around a phrase are the agent's to choose."""
    words = unicodedata.normalize("NFKC", str(value)).casefold().split()
    return " ".join(words).strip(" .!?\"'“”‘’")
