"""Everything that one running app holds."""

import secrets
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from .assets import Assets
from .features import Demo, Feature
from .routes import Method, Route
from .schemas import input_schema, output_schema
from .settings import Settings
from .storage import Storage
from .templates import environment


class Site:
    def __init__(self, settings: Settings, features: Sequence[Feature]) -> None:
        self.settings = settings
        self.features = list(dict.fromkeys(with_shared(features)))
        self.demos = {demo.slug: demo for demo in self.features if isinstance(demo, Demo)}
        self.routes = [route for feature in self.features for route in feature.routes]
        self.storage = Storage(settings.data_dir, self.features)
        self.assets = Assets()
        self.run_id = secrets.token_hex(4)
        """For the address of something that a browser may keep until the server restarts."""
        self.templates = environment(static=self.assets.url, demos=list(self.demos.values()))

    def demo_at(self, path: str) -> Demo | None:
        return self.demos.get(path.lstrip("/").partition("/")[0])

    def route(self, method: Method, path: str) -> Route:
        return next(r for r in self.routes if r.path == path and r.method == method)

    def view_at(self, path: str) -> tuple[Route, dict[str, str]] | None:
        """The view with this address, and the parameters in its path."""
        for route in self.routes:
            if route.is_view and (match := route.pattern.match(path)):
                return route, match.groupdict()
        return None


def tool_routes(demo: Demo) -> dict[str, Route]:
    return {r.tool: r for feature in with_shared([demo]) for r in feature.routes if r.tool}


@lru_cache(maxsize=64)
def tool_schemas(demo: Demo, today: date) -> Markup:
    """The JSON that `tools.js` reads as `schemas`. It is in the page to save a round trip."""
    schemas = {}
    for name, route in tool_routes(demo).items():
        schemas[name] = {"input": input_schema(route.input, today, route.path_names)}
        if not demo.content_blocks:
            schemas[name]["output"] = output_schema(route.result)
    return htmlsafe_json_dumps(schemas, separators=(",", ":"))


def with_shared(features: Sequence[Feature]) -> Iterator[Feature]:
    for feature in features:
        yield from with_shared(feature.uses)
        yield feature
