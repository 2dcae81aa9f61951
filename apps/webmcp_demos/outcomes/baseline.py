"""What the sandbox holds now, and what it held when the attempt began."""

from pydantic import TypeAdapter
from pydantic_core import to_json

from ..core.sandbox import Sandbox
from ..core.things import Things
from ..core.visit import Visit

NOBODY = ""
"""No visitor has this key, so it opens the fresh sandbox."""


def save(visit: Visit) -> None:
    """Not a write of the visitor's: it stores no new sandbox, and leaves no page out of date."""
    with visit.transaction(write=False) as box:
        things = to_json(_things(visit, box)).decode()
    visit.site.storage.db.execute(
        "INSERT OR REPLACE INTO baselines SELECT id, ? FROM sandboxes WHERE key = ?",
        [things, visit.key],
    )


def before_and_after(visit: Visit) -> tuple[list[Things], list[Things]]:
    with visit.site.storage.reading(visit.key) as box:
        after = _things(visit, box)
        saved = box.value("SELECT things FROM baselines WHERE sandbox = :sandbox")
    if saved:
        return TypeAdapter(list[Things]).validate_json(saved), after
    with visit.site.storage.reading(NOBODY) as fresh:
        return _things(visit, fresh), after


def _things(visit: Visit, box: Sandbox) -> list[Things]:
    return [kind for feature in visit.site.features for kind in feature.things(box)]
