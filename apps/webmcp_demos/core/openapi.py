"""`/openapi.json`, from the same models as the tools' schemas."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from .results import Failure, Result
from .routes import Route
from .schemas import input_schema, output_schema


def document(routes: Iterable[Route], today: date) -> dict[str, Any]:
    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, today)
    return {"openapi": "3.1.0", "info": {"title": "webmcp-demos", "version": "1"}, "paths": paths}


def _operation(route: Route, today: date) -> dict[str, Any]:
    everything = input_schema(route.input, today)
    described: dict[str, Any] = {
        "summary": route.tool or route.handler.__name__,
        "parameters": [
            {
                "name": name,
                "in": "path" if name in route.path_names else "query",
                "required": name in route.path_names or name in everything.get("required", ()),
                "schema": schema,
            }
            for name, schema in everything["properties"].items()
            if route.method == "GET" or name in route.path_names
        ],
        "responses": {
            "200": _response("It worked.", route.result),
            "default": _response("It failed, and changed nothing.", Failure),
        },
    }
    if route.method == "POST":
        body = {"schema": input_schema(route.input, today, route.path_names)}
        types = ("application/json", "application/x-www-form-urlencoded")
        described["requestBody"] = {"content": dict.fromkeys(types, body)}
    return described


def _response(description: str, model: type[Result]) -> dict[str, Any]:
    content = {"application/json": {"schema": output_schema(model)}, "text/html": {}}
    return {"description": description, "content": content}
