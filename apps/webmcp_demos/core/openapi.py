"""`/openapi.json`, from the same models as the tools' schemas."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from .results import Failure
from .routes import Route
from .schemas import Schema, input_schema, output_schema

INFO = {
    "title": "webmcp-demos",
    "version": "1",
    "description": "Send `Accept: application/json` for JSON; otherwise the answer is HTML. Keep "
    "the cookies, which name your sandbox. The schemas give the plain spelling of each value, and "
    'the server also reads others whose meaning is certain, such as "2" for 2.',
}
WRITE_PARAMETERS = {
    "confirm": {
        "name": "confirm",
        "in": "query",
        "description": "After a 428, send the same request to its `confirmUrl`, which has this.",
        "schema": {"type": "string"},
    },
    "key": {
        "name": "Idempotency-Key",
        "in": "header",
        "description": "A write that is repeated with the same key gets its first answer again.",
        "schema": {"type": "string"},
    },
}
STATE = {
    "operationId": "get_sandbox_state",
    "summary": "The visitor's own data",
    "responses": {
        "200": {
            "description": "Always JSON, with a key for each kind of data.",
            "content": {"application/json": {"schema": {"type": "object"}}},
        }
    },
}
FAILURE = (
    "It failed or needs confirmation, and changed nothing, unless its code is outcome_unknown."
)


def document(routes: Iterable[Route], today: date) -> dict[str, Any]:
    paths: dict[str, dict[str, Any]] = {"/sandbox/state": {"get": STATE}}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, today)
    failure = output_schema(Failure) | {"required": ["success", "isError", "code", "message"]}
    components = {
        "parameters": WRITE_PARAMETERS,
        "responses": {"failure": _response(FAILURE, failure)},
    }
    return {"openapi": "3.1.0", "info": INFO, "paths": paths, "components": components}


def _operation(route: Route, today: date) -> dict[str, Any]:
    everything = input_schema(route.input, today)
    described: dict[str, Any] = {
        "operationId": route.tool or route.handler.__name__,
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
            "200": _response("It worked.", output_schema(route.result)),
            "303": {"description": "For HTML only: the page that shows the outcome."},
            "default": {"$ref": "#/components/responses/failure"},
        },
    }
    if route.method == "POST":
        body = input_schema(route.input, today, route.path_names)
        types = ("application/json", "application/x-www-form-urlencoded")
        content = {name: {"schema": body} for name in types}
        described["requestBody"] = {"required": "required" in body, "content": content}
        described["parameters"] += [
            {"$ref": f"#/components/parameters/{name}"} for name in WRITE_PARAMETERS
        ]
    return described


def _response(description: str, schema: Schema) -> dict[str, Any]:
    content = {"application/json": {"schema": schema}, "text/html": {}}
    return {"description": description, "content": content}
