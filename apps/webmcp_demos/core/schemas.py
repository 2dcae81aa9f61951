"""Flat JSON Schemas from the models. Agents and the Inspector stumble on `$ref` and `anyOf`."""

import json
import re
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Any

from .inputs import Input
from .results import Result

Schema = dict[str, Any]


def fill_dates(text: str, today: date) -> str:
    """Turn `{today+7}` into a date, so that examples and scenarios never go stale."""
    return re.sub(
        r"\{today([+-]\d+)?\}", lambda match: str(today + timedelta(int(match[1] or 0))), text
    )


@lru_cache(maxsize=256)
def input_schema(model: type[Input], today: date, without: tuple[str, ...] = ()) -> Schema:
    """Leaves out the parameters in `without`, which the URL carries."""
    full = json.loads(fill_dates(json.dumps(model.model_json_schema()), today))
    flat = _flatten(full, full.get("$defs", {}))
    names = sorted((n for n in flat["properties"] if n not in without), key=lambda n: n == "page")
    schema = {"type": "object", "properties": {name: flat["properties"][name] for name in names}}
    if required := [name for name in flat.get("required", []) if name in names]:
        schema["required"] = required
    return schema | {"additionalProperties": False}


@cache
def output_schema(model: type[Result]) -> Schema:
    """Requires only what a failure has too, since a failure is also a result."""
    full = model.model_json_schema(mode="serialization")
    properties = _flatten(full, full.get("$defs", {}), ("default", "required"))["properties"]
    return {"type": "object", "properties": properties, "required": ["success", "message"]}


def _flatten(schema: Schema, definitions: Schema, drop: tuple[str, ...] = ()) -> Schema:
    flat = {key: value for key, value in schema.items() if value is not None}
    if "$ref" in flat:
        flat = definitions[flat.pop("$ref").rpartition("/")[2]] | flat
    if "anyOf" in flat:
        return _flatten(flat.pop("anyOf")[0] | flat, definitions, drop)
    if "items" in flat:
        flat["items"] = _flatten(flat["items"], definitions, drop)
    if "properties" in flat:
        # An object's description is its class's docstring, written for programmers.
        flat.pop("description", None)
        flat["properties"] = {
            name: _flatten(value, definitions, drop) for name, value in flat["properties"].items()
        }
    if flat.get("format") == "time":
        # JSON Schema's "time" demands seconds and a zone; ours are wall-clock times.
        del flat["format"]
    return {key: value for key, value in flat.items() if key not in ("title", "$defs", *drop)}
