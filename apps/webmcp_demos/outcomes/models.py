from typing import Self

from pydantic import ConfigDict, Field, model_validator

from ..core.results import Data, Result
from ..core.things import Row


class Check(Data):
    """One entry of a scenario's `outcome`. docs/agent-view.md explains each key."""

    model_config = ConfigDict(extra="forbid")

    says: str
    has: str | None = None
    lacks: str | None = None
    saw: list[Row] = Field([])
    fields: Row = Field({}, alias="with")
    count: tuple[int, int] = (1, 1)
    changes: list[str] = Field([])
    already: bool = False
    then: bool = False
    last: bool = False
    optional: bool = False

    @model_validator(mode="after")
    def _is_of_one_sort(self) -> Self:
        if sum(map(bool, (self.has, self.lacks, self.saw))) != 1:
            raise ValueError("Give exactly one of has, lacks and saw.")
        return self


class Finding(Data):
    says: str
    met: bool
    reason: str | None = None


class Grade(Result):
    """`success` is about this request. `passed` is about the agent."""

    scenario: str
    request: str
    passed: bool
    complete: bool
    """False if reads, or writes since undone, may be missing from what was graded."""
    checks: list[Finding]
    extra_writes: list[str]
