from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from ..core import replies
from ..core.results import Result, counted
from ..core.routes import Routes
from ..core.visit import Visit
from ..panel import scenarios
from . import baseline
from .grading import Attempt
from .models import Check, Finding, Grade
from .trail import trails

routes = Routes()
router = APIRouter()

MOST_EXTRAS = 10


@routes.post("/sandbox/attempt")
async def start_attempt(visit: Visit) -> Result:
    """Async so that it runs outside a transaction, which would first store the sandbox."""
    baseline.save(visit)
    trails.forget(visit.key)
    return Result(message="A new attempt has begun. Only what happens from now on is graded.")


@router.get("/sandbox/outcomes/{slug}/{scenario_id}")
async def outcome(request: Request, slug: str, scenario_id: str) -> Response:
    visit = Visit(request)
    demo = visit.site.demos.get(slug)
    stored = scenarios.read(demo, visit.today) if demo else []
    scenario = next((each for each in stored if each["id"] == scenario_id), None)
    if scenario is None:
        raise HTTPException(404)

    attempt = Attempt(*baseline.before_and_after(visit), trails.of(visit.key))
    findings, extras = attempt.grade([Check(**check) for check in scenario["outcome"]])
    grade = Grade(
        message=_summary(findings, extras),
        scenario=scenario_id,
        request=scenario["messages"][0]["content"],
        passed=all(finding.met for finding in findings) and not extras,
        checks=findings,
        extra_writes=extras[:MOST_EXTRAS],
    )
    return replies.finish(visit, JSONResponse(grade.as_json()))


def _summary(findings: list[Finding], extras: list[str]) -> str:
    met = sum(finding.met for finding in findings)
    writes = f", {counted(len(extras), 'extra write')}" if extras else ""
    return f"{met} of {counted(len(findings), 'check')} met{writes}."
