"""Each check claims the changes that it asked for. Whatever nobody claims is an extra write."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ..core.results import counted, quoted
from ..core.things import Row, Things
from .matching import differences, in_words, shown
from .models import Check, Finding
from .trail import Call

Subject = tuple[str, str]
"""How a write's result names a thing: `("cardId", "card-5")`."""


@dataclass(eq=False)
class Thing:
    """One row, when the attempt began and now. Either may be empty."""

    kind: Things
    id: str
    before: Row
    after: Row

    @property
    def subject(self) -> Subject:
        return self.kind.key, self.id

    @property
    def name(self) -> str:
        return f"The {self.kind.noun} {quoted((self.after or self.before)[self.kind.label], 60)}"

    def edits(self, allowed: list[str]) -> list[str]:
        return [
            f"{in_words(name)} went from {shown(was)} to {shown(self.after.get(name))}"
            for name, was in self.before.items()
            if was != self.after.get(name) and name not in (*self.kind.derived, *allowed)
        ]

    @cached_property
    def change(self) -> str | None:
        if not (self.before and self.after):
            return f"{self.name} was {'added' if self.after else 'removed'}."
        edits = self.before != self.after and self.edits([])
        return f"{self.name} was changed: its {edits[0]}." if edits else None


class Attempt:
    def __init__(self, before: list[Things], after: list[Things], calls: list[Call]) -> None:
        self.calls = calls
        self.keys = {kind.key for kind in after}
        self.unclaimed = list(_paired(before, after))
        self.claimed: set[Subject] = set()
        self.allowed_calls: set[int] = set()
        self.reached = 0
        """How far along the calls the last `saw` check got."""
        written = {subject for call in calls for subject in self._subjects(call)}
        self.touched = {t for t in self.unclaimed if t.change or t.subject in written}

    def grade(self, checks: list[Check]) -> tuple[list[Finding], list[str]]:
        """What became of each check, and the extra writes."""
        required = [(check, self._run(check)) for check in checks if not check.optional]
        findings = []
        for check, reason in required:
            # Only now, so that a near miss is never something that a later check wanted.
            why = (check.has and reason and self._near_miss(check)) or reason
            findings.append(Finding(says=check.says, met=not why, reason=why))
        for check in checks:
            if check.optional:
                self._run(check)
        return findings, self._extra_writes()

    def _run(self, check: Check) -> str | None:
        """Claims what fits the check. Returns why it is not met, if it is not."""
        return self._saw(check) if check.saw else self._holds(check)

    def _holds(self, check: Check) -> str | None:
        things = self._candidates(check)
        if check.lacks:
            named = [t for t in things if not self._misfits(check, t, t.after or t.before)]
            self._claim(named)
            return next((f"{t.name} is still there." for t in named if t.after), None)
        least, most = check.count
        found = [t for t in things if t.after and not self._faults(check, t)][:most]
        self._claim(found)
        if len(found) >= least:
            return None
        return f"Only {counted(len(found), str(check.has))} so far." if found else "Not done."

    def _near_miss(self, check: Check) -> str | None:
        misses = [(self._faults(check, t), t) for t in self._candidates(check) if t.after]
        faults, thing = min(misses, key=lambda miss: len(miss[0]), default=([], None))
        if not thing or not 0 < len(faults) <= (len(check.fields) + 1) // 2:
            return None
        self._claim([thing])
        return f"{thing.name} is near, but its {'; its '.join(faults)}."

    def _saw(self, check: Check) -> str | None:
        tried = []
        for way in check.saw:
            wanted = {name: value for name, value in way.items() if name != "at"}
            for index, call in enumerate(self.calls):
                if call.places.intersection(way["at"]):
                    tried.append((index, differences(wanted, call.facts, {}, ())))
        tried.sort()
        tried = tried[-1:] if check.last else tried
        fitting = [index for index, faults in tried if not faults]
        for index in fitting:
            self.allowed_calls.add(index)
            self.claimed |= self._subjects(self.calls[index])
        if in_turn := [index for index in fitting if not check.then or index >= self.reached]:
            self.reached = in_turn[0]
            return None
        if fitting:
            return "This came before the step above, not after it."
        if not tried:
            return "Not done."
        _, faults = min(reversed(tried), key=lambda each: len(each[1]))
        return f"In the {'last' if check.last else 'nearest'} try, {'; '.join(faults)}."

    def _extra_writes(self) -> list[str]:
        changed = [thing for thing in self.unclaimed if thing.change]
        told = self.claimed | {thing.subject for thing in changed}
        extras = [str(thing.change) for thing in changed]
        for index, call in enumerate(self.calls):
            if call.is_write and index not in self.allowed_calls:
                subjects = self._subjects(call)
                # A write that names nothing, as a sign-in does, is likely one of those changes.
                if not (subjects & told if subjects else changed):
                    extras.append(call.answer["message"])
        return extras

    def _candidates(self, check: Check) -> list[Thing]:
        """What the attempt left alone earns nothing, or doing nothing could pass."""
        things = (t for t in self.unclaimed if t.kind.noun == (check.has or check.lacks))
        return [thing for thing in things if check.already or thing in self.touched]

    def _faults(self, check: Check, thing: Thing) -> list[str]:
        return self._misfits(check, thing, thing.after) + thing.edits(check.changes)

    def _misfits(self, check: Check, thing: Thing, row: Row) -> list[str]:
        return differences(check.fields, row, thing.before, {id_ for _, id_ in self.claimed})

    def _claim(self, things: list[Thing]) -> None:
        for thing in things:
            self.unclaimed.remove(thing)
            self.claimed.add(thing.subject)

    def _subjects(self, call: Call) -> set[Subject]:
        named = self.keys & call.answer.keys() if call.is_write else set()
        return {(key, call.answer[key]) for key in named}


def _paired(before: list[Things], after: list[Things]) -> Iterator[Thing]:
    earlier = {kind.noun: kind.rows for kind in before}
    for kind in after:
        was = {row[kind.key]: row for row in earlier.get(kind.noun, [])}
        now = {row[kind.key]: row for row in kind.rows}
        for id_ in was | now:
            yield Thing(kind, id_, was.get(id_, {}), now.get(id_, {}))
