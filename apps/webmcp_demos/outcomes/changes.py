"""Each row of the sandbox, beside what it was when the attempt began."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic_core import from_json, to_json

from ..core.results import quoted
from ..core.sandbox import Sandbox
from ..core.site import Site
from ..core.things import Row, Things
from ..core.visit import Visit
from .matching import in_words, shown

NOBODY = ""
"""No visitor has this key, so it opens the fresh sandbox."""

Subject = tuple[str, str]
"""How a write's result names a thing: `("cardId", "card-5")`."""


@dataclass(slots=True)
class Edit:
    """Like a `Difference`, it is put in words only if it is told."""

    name: str
    was: Any
    now: Any

    def __str__(self) -> str:
        return f"{in_words(self.name)} went from {shown(self.was)} to {shown(self.now)}"


@dataclass(eq=False, slots=True)
class Thing:
    """One row, when the attempt began and now. Either may be empty."""

    kind: Things
    subject: Subject
    before: Row
    after: Row

    @property
    def name(self) -> str:
        return f"The {self.kind.noun} {quoted((self.after or self.before)[self.kind.label], 60)}"

    @property
    def is_changed(self) -> bool:
        if self.before == self.after:
            return False
        return not (self.before and self.after) or bool(self.edits([]))

    def edits(self, allowed: list[str]) -> list[Edit]:
        return [
            Edit(name, was, self.after.get(name))
            for name, was in self.before.items()
            if was != self.after.get(name) and name not in (*self.kind.derived, *allowed)
        ]

    def __str__(self) -> str:
        """What became of a thing that is changed."""
        if self.before and self.after:
            return f"{self.name} was changed: its {self.edits([])[0]}."
        return f"{self.name} was {'added' if self.after else 'removed'}."


def save_baseline(visit: Visit) -> None:
    """Not a write of the visitor's: it stores no new sandbox, and leaves no page out of date."""
    with visit.site.storage.reading(visit.key) as box:
        things = to_json(_things(visit.site, box)).decode()
    visit.site.storage.db.execute(
        "INSERT OR REPLACE INTO baselines SELECT id, ? FROM sandboxes WHERE key = ?",
        [things, visit.key],
    )


def since_baseline(visit: Visit) -> tuple[list[Thing], set[str]]:
    """Every thing, and the fields by which results name things of any kind."""
    with visit.site.storage.reading(visit.key) as box:
        kinds = _things(visit.site, box)
        saved = box.value("SELECT things FROM baselines WHERE sandbox = :sandbox")
    if saved:
        earlier = {kind["noun"]: kind["rows"] for kind in from_json(saved)}
    else:
        earlier = _fresh_rows(visit.site)

    things = []
    for kind in kinds:
        was = {row[kind.key]: row for row in earlier.get(kind.noun, [])}
        now = {row[kind.key]: row for row in kind.rows}
        for id_ in was | now:
            things.append(Thing(kind, (kind.key, id_), was.get(id_, {}), now.get(id_, {})))
    return things, {kind.key for kind in kinds}


@lru_cache(maxsize=1)
def _fresh_rows(site: Site) -> dict[str, list[Row]]:
    with site.storage.reading(NOBODY) as fresh:
        return {kind.noun: kind.rows for kind in _things(site, fresh)}


def _things(site: Site, box: Sandbox) -> list[Things]:
    return [kind for feature in site.features for kind in feature.things(box)]
