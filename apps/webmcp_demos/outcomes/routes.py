from datetime import date
from functools import lru_cache

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from ..core import replies
from ..core.features import Demo
from ..core.results import Result, counted
from ..core.routes import Routes
from ..core.visit import Visit
from ..panel import scenarios
from ..panel.routes import NamedDemo
from . import changes
from .grading import Attempt
from .models import Check, Finding, Grade
from .trail import trails

routes = Routes()
router = APIRouter()

MOST_EXTRAS = 10


@routes.post("/sandbox/attempt")
async def start_attempt(visit: Visit) -> Result:
    """Async so that it runs outside a transaction, which would first store the sandbox."""
    changes.save_baseline(visit)
    return Result(message="A new attempt has begun. Only what happens from now on is graded.")


@router.get("/sandbox/outcomes/{slug}/{scenario_id}")
async def outcome(request: Request, demo: NamedDemo, scenario_id: str) -> Response:
    visit = Visit(request)
    asked, checks = _scenario(demo, scenario_id, visit.today)
    trails.begin_if_new(visit)
    complete = trails.is_complete(visit.key)
    attempt = Attempt(*changes.since_baseline(visit), trails.of(visit.key))
    findings, extras = attempt.grade(checks)
    grade = Grade(
        message=_summary(findings, len(extras), complete),
        scenario=scenario_id,
        request=asked,
        passed=all(finding.met for finding in findings) and not extras,
        complete=complete,
        checks=findings,
        extra_writes=[str(extra) for extra in extras[:MOST_EXTRAS]],
    )
    return replies.finish(visit, JSONResponse(grade.as_json()))


@lru_cache(maxsize=128)
def _scenario(demo: Demo, scenario_id: str, today: date) -> tuple[str, list[Check]]:
    """Its request and its checks. Every open Agent view asks for a grade after each call."""
    for each in scenarios.read(demo, today):
        if each["id"] == scenario_id:
            return each["messages"][0]["content"], [Check(**check) for check in each["outcome"]]
    raise HTTPException(404)


def _summary(findings: list[Finding], extras: int, complete: bool) -> str:
    met = sum(finding.met for finding in findings)
    writes = f", {counted(extras, 'extra write')}" if extras else ""
    doubt = "" if complete else " Earlier requests are forgotten: begin a new attempt."
    return f"{met} of {counted(len(findings), 'check')} met{writes}.{doubt}"
