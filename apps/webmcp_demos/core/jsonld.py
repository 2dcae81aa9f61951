"""schema.org for clients that run no scripts: what a page shows, and what can be done on it."""

from typing import Any

from .results import Result
from .routes import Method
from .schemas import input_schema
from .visit import Visit

Thing = dict[str, Any]

SPECIFICATION = {
    "description": "description",
    "default": "defaultValue",
    "maxLength": "valueMaxLength",
    "minimum": "minValue",
    "maximum": "maxValue",
}


def document(visit: Visit, url: str, thing: Thing, outcome: Result | None = None) -> Thing:
    """The page's one block. After a plain post it also tells how the post went."""
    block: Thing = {"@context": "https://schema.org", "@type": "WebPage"}
    block |= {"url": visit.absolute(url)} | thing
    if outcome:
        status = "Completed" if outcome.success else "Failed"
        block["mainEntityOfPage"] = {
            "@type": "WebPage",
            "about": {
                "@type": "Action",
                "actionStatus": f"https://schema.org/{status}ActionStatus",
                "description": outcome.message,
            },
        }
    return block


def action(visit: Visit, kind: str, method: Method, path: str, **defaults: object) -> Thing:
    """A `potentialAction` for a route, with its inputs from the model that the tool uses."""
    route = visit.site.route(method, path)
    schema = input_schema(route.input, visit.today, route.path_names)
    target = {"@type": "EntryPoint", "httpMethod": method, "urlTemplate": visit.absolute(path)}
    if method == "POST":
        target["encodingType"] = "application/x-www-form-urlencoded"
    elif schema["properties"]:
        target["urlTemplate"] += "{?" + ",".join(schema["properties"]) + "}"

    thing: Thing = {"@type": kind, "name": route.tool or route.handler.__name__, "target": target}
    for name, rules in schema["properties"].items():
        spec = {"@type": "PropertyValueSpecification", "valueName": name}
        spec |= {term: rules[key] for key, term in SPECIFICATION.items() if key in rules}
        if "enum" in rules:
            spec["valuePattern"] = "|".join(rules["enum"])
        thing[f"{name}-input"] = {**spec, "valueRequired": name in schema.get("required", ())}
        if name in defaults:
            thing[f"{name}-input"]["defaultValue"] = defaults[name]
    return thing
