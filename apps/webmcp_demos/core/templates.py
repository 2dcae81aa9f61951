"""The Jinja environment: everything is escaped, and a misspelt name is an error."""

from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from .assets import TEMPLATES
from .money import dollars
from .results import counted


def environment(**names: Any) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    jinja.filters["counted"] = counted
    jinja.filters["dollars"] = dollars
    jinja.globals.update(names)
    return jinja
