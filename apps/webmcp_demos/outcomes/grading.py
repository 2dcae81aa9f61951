"""Each check claims the changes that it asked for. Whatever nobody claims is an extra write."""

from collections.abc import Iterator
from itertools import islice

from ..core.results import counted
from .changes import Edit, Subject, Thing
from .matching import Difference, differences
from .models import Check, Finding
from .trail import Call


class Attempt:
    def __init__(self, things: list[Thing], keys: set[str], calls: list[Call]) -> None:
        self.things, self.calls = things, calls
        self.writes = {
            index: {subject for subject in call.answer.items() if subject[0] in keys}
            for index, call in enumerate(calls)
            if call.is_write
        }
        """What each write's result names, by the write's place among the calls."""
        written = set().union(*self.writes.values())
        self.touched = [thing for thing in things if thing.is_changed or thing.subject in written]
        self.taken: set[Thing] = set()
        """By a check on the data. No other check may have them."""
        self.claimed: set[Subject] = set()
        """Those, and whatever the requests that a `saw` check allowed wrote to."""
        self.allowed_calls: set[int] = set()
        self.reached = 0
        """How far along the calls the last `saw` check got."""

    def grade(self, checks: list[Check]) -> tuple[list[Finding], list[Thing | str]]:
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
        return (self._saw if check.saw else self._has if check.has else self._lacks)(check)

    def _has(self, check: Check) -> str | None:
        least, most = check.count
        found = list(islice((thing for thing, faults in self._faults(check) if not faults), most))
        self._claim(found)
        if len(found) >= least:
            return None
        return f"Only {counted(len(found), str(check.has))} so far." if found else "Not done."

    def _lacks(self, check: Check) -> str | None:
        things, ids = self._candidates(check), self._claimed_ids()
        named = [
            t for t in things if not differences(check.fields, t.after or t.before, t.before, ids)
        ]
        self._claim(named)
        return next((f"{thing.name} is still there." for thing in named if thing.after), None)

    def _near_miss(self, check: Check) -> str | None:
        thing, faults = min(self._faults(check), key=lambda miss: len(miss[1]), default=(None, []))
        if not thing or not 0 < len(faults) <= (len(check.fields) + 1) // 2:
            return None
        self._claim([thing])
        return f"{thing.name} is near, but its {'; its '.join(map(str, faults))}."

    def _saw(self, check: Check) -> str | None:
        tried = []
        for way in check.saw:
            wanted = {name: value for name, value in way.items() if name != "at"}
            for index, call in enumerate(self.calls):
                if call.places.intersection(way["at"]):
                    tried.append((index, differences(wanted, call.facts, {}, ())))
        tried.sort(key=lambda each: each[0])
        tried = tried[-1:] if check.last else tried
        fitting = [index for index, faults in tried if not faults]
        for index in fitting:
            self.allowed_calls.add(index)
            self.claimed.update(self.writes.get(index, ()))
        if in_turn := [index for index in fitting if not check.then or index >= self.reached]:
            self.reached = in_turn[0]
            return None
        if fitting:
            return "This came before the step above, not after it."
        if not tried:
            return "No such request is on record."
        _, faults = min(reversed(tried), key=lambda each: len(each[1]))
        return f"In the {'last' if check.last else 'nearest'} try, {'; '.join(map(str, faults))}."

    def _extra_writes(self) -> list[Thing | str]:
        changed = [t for t in self.touched if t.is_changed and t not in self.taken]
        told = self.claimed | {thing.subject for thing in changed}
        extras: list[Thing | str] = [*changed]
        for index, subjects in self.writes.items():
            # A write that names nothing, as a sign-in does, is likely one of those changes.
            if index not in self.allowed_calls and not (subjects & told if subjects else changed):
                extras.append(self.calls[index].answer["message"])
        return extras

    def _candidates(self, check: Check) -> list[Thing]:
        """What the attempt left alone earns nothing, or doing nothing could pass."""
        noun, things = check.has or check.lacks, self.things if check.already else self.touched
        return [thing for thing in things if thing.kind.noun == noun and thing not in self.taken]

    def _faults(self, check: Check) -> Iterator[tuple[Thing, list[Difference | Edit]]]:
        """Each candidate that is still there, and what keeps it from meeting the check."""
        ids = self._claimed_ids()
        for thing in self._candidates(check):
            if thing.after:
                misfits = differences(check.fields, thing.after, thing.before, ids)
                yield thing, [*misfits, *thing.edits(check.changes)]

    def _claim(self, things: list[Thing]) -> None:
        self.taken.update(things)
        self.claimed.update(thing.subject for thing in things)

    def _claimed_ids(self) -> set[str]:
        return {id_ for _, id_ in self.claimed}
