"""Each demo's `scenarios.json`: webmcp-evals cases, with a few keys that only Play reads."""

import json
from datetime import date
from typing import Any

from ..core.features import Demo
from ..core.schemas import fill_dates

Scenario = dict[str, Any]


def read(demo: Demo, today: date) -> list[Scenario]:
    file = demo.folder / "scenarios.json"
    if not file.exists():
        return []
    loaded: list[Scenario] = json.loads(fill_dates(file.read_text("utf-8"), today))
    return loaded


def load(demo: Demo, today: date) -> list[Scenario]:
    """Without their `outcome` checks, which only the server reads."""
    return [{k: v for k, v in case.items() if k != "outcome"} for case in read(demo, today)]


def suite(demo: Demo, today: date, *, apart: bool) -> list[Scenario]:
    """The cases that `webmcp-evals smoke` can pass, or else those that it cannot."""
    cases = [case for case in load(demo, today) if _is_apart(case) == apart]
    if demo.content_blocks:
        # webmcp-evals matches a content block's result as text.
        for call in (call for case in cases for call in case["expectedCall"]):
            call["result"] = {"$contains": f'"success":{json.dumps(call["result"]["success"])}'}
    return cases


def _is_apart(scenario: Scenario) -> bool:
    """`smoke` clicks nothing, and stops at a call that fails, even on purpose.

    A request that leaves the calls to the agent's choice has no one right list of them.
    """
    calls = scenario["expectedCall"]
    return "freeChoice" in scenario or any(
        "person" in call or not call["result"]["success"] for call in calls
    )
