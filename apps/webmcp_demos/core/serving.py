"""Runs a route: read the input, call it in a transaction, reply in the form that was asked for."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from . import replies
from .confirmation import ConfirmationNeeded
from .inputs import from_pairs, read_body
from .results import Refusal
from .routes import Page, Route
from .views import known_only, local
from .visit import Visit

log = logging.getLogger(__name__)


def endpoint(route: Route) -> Callable[[Request], Awaitable[Response]]:
    """Routes run on the event loop: their SQL takes less time than a hop to a thread would."""

    async def serve(request: Request) -> Response:
        visit = Visit(request)
        try:
            outcome = await _run(route, visit)
        except Refusal as refusal:
            return replies.refused(visit, route, refusal)
        except ConfirmationNeeded as needed:
            return replies.question(visit, needed)
        if isinstance(outcome, Page):
            return replies.view(visit, replace(outcome, url=outcome.url or _address(request)))
        return replies.done(visit, route, outcome)

    return serve


async def _run(route: Route, visit: Visit) -> Any:
    request = visit.request
    if route.method == "POST":
        visit.sent = await read_body(request)
    else:
        query = from_pairs(request.query_params.multi_items())
        # A GET form has nowhere else to say which page it is on; `here` reads it.
        query.pop("back", None)
        visit.sent = known_only(route, query) if visit.wants == "page" else query
    if request.query_params.get("confirm") == "cancel":
        raise Refusal("cancelled", "Cancelled. Nothing was changed.")
    data = route.input.parse(visit.sent, request.path_params)
    try:
        if route.is_async:
            return await route.call(visit, data)
        with visit.transaction(write=route.method == "POST"):
            return route.call(visit, data)
    except sqlite3.OperationalError as error:
        log.exception("The database failed")
        message = f"The database could not be used ({error}). Nothing was changed; try again."
        raise Refusal("unavailable", message) from error


def _address(request: Request) -> str:
    """As it was sent: `request.url` would decode the path, which no header could then hold."""
    path, query = request.scope["raw_path"].decode("latin-1"), request.url.query
    return local(f"{path}?{query}")
