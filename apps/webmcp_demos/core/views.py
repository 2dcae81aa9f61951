"""Which view the visitor is on, and its HTML."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar
from urllib.parse import parse_qsl, unquote, urlsplit

from . import jsonld
from .forms import FormField, form_fields
from .inputs import Input, from_pairs
from .results import Failure, Refusal, Result
from .routes import Method, Page, Route
from .schemas import input_schema
from .site import tool_schemas
from .visit import Visit

Asked = TypeVar("Asked", bound=Input)


def local(url: str) -> str:
    """The path and query alone, so that an address from a header cannot lead to another site."""
    with suppress(ValueError):
        parts = urlsplit(url)
        return "/" + parts.path.lstrip("/\\") + (f"?{parts.query}" if parts.query else "")
    return "/"


def here(visit: Visit) -> str | None:
    """The address of the page that made the request. A plain form can give it as `?back=`."""
    request = visit.request
    headers = request.headers
    url = headers.get("hx-current-url") or request.query_params.get("back", headers.get("referer"))
    return local(url) if url else None


def input_here(visit: Visit, model: type[Asked]) -> Asked | None:
    """What the caller's page has in its address, if it is a view that takes this model."""
    _, parsed = _parse_address(visit, here(visit) or "") or (None, None)
    return parsed if isinstance(parsed, model) else None


def open_view(visit: Visit, url: str | None) -> Page[Result] | None:
    """The view at `url`, or the nearest that still opens, as after a sign-out or a deletion."""
    path = (url or "").partition("?")[0]
    demo = visit.site.demo_at(path)
    for address in filter(None, (url, path, demo.home if demo else None)):
        if found := _parse_address(visit, address):
            route, parsed = found
            with suppress(Refusal):
                page: Page[Result] = route.call(visit, parsed)
                return replace(page, url=page.url or address)
    return None


def _parse_address(visit: Visit, address: str) -> tuple[Route, Input] | None:
    parts = urlsplit(address)
    if found := visit.site.view_at(unquote(parts.path)):
        route, from_path = found
        sent = known_only(route, from_pairs(parse_qsl(parts.query)))
        with suppress(Refusal):
            return route, route.input.parse(sent, from_path)
    return None


def known_only(route: Route, sent: dict[str, Any]) -> dict[str, Any]:
    """A link may have picked up a tracking parameter. Only tools are held to the exact list."""
    known = set(route.input.parameters()) - set(route.path_names)
    return {name: value for name, value in sent.items() if name in known}


@dataclass
class Renderer:
    """Renders templates with the outcome of the request at hand."""

    visit: Visit
    route: Route | None = None
    result: Result | None = None

    def page(
        self, page: Page[Result], notice: Result | None = None, parts: tuple[str, ...] = ()
    ) -> str:
        """The whole document, or for htmx the partials that bring the view up to date."""
        visit, url, came_from = self.visit, str(page.url), here(self.visit) or ""
        demo = visit.site.demo_at(url.partition("?")[0])
        partial = visit.wants == "fragment"
        return self.template(
            page.template,
            **{
                "layout": "frame/swap.html" if partial else "frame/demo.html",
                "demo": demo,
                "url": url,
                "moved": url.partition("?")[0] != came_from.partition("?")[0],
                "came_from": came_from,
                "parts": parts,
                "notice": notice,
                "schemas": tool_schemas(demo, visit.today) if demo and not partial else None,
                "jsonld": jsonld.document(visit, url, page.jsonld, notice),
                **page.context,
            },
        )

    def template(self, name: str, /, **context: Any) -> str:
        shared: dict[str, Any] = {"visit": self.visit, "result": self.result, "form": self.form}
        shared |= {"demo": None, "notice": None, "jsonld": None, "url": self.visit.request.url.path}
        template = self.visit.site.templates.get_template(name)
        return template.render(shared | self.visit.context | context)

    def form(
        self,
        path: str,
        method: Method = "POST",
        values: Mapping[str, str] | None = None,
        *,
        keep_values: bool = True,
    ) -> dict[str, FormField]:
        """The fields of the form that submits to this route, by name, starting with `values`."""
        route = self.visit.site.route(method, path)
        failure = self.result if route is self.route and isinstance(self.result, Failure) else None
        sent = self.visit.sent if keep_values and failure and self.visit.wants == "page" else values
        schema = input_schema(route.input, self.visit.today, route.path_names)
        return form_fields(schema, sent or {}, failure)
