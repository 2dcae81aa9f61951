"""Routes as demos write them: a function from a visit and an input to a result or a page.

One such route serves a plain form, htmx, a tool and a script that asks for JSON.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from inspect import iscoroutinefunction
from typing import Any, Generic, Literal, TypeVar, get_args, get_origin, get_type_hints

from starlette.routing import compile_path

from .inputs import Input
from .results import Result
from .visit import Visit

R = TypeVar("R", bound=Result, covariant=True)
Handler = TypeVar("Handler", bound=Callable[..., Any])
Method = Literal["GET", "POST"]


@dataclass(frozen=True)
class Page(Generic[R]):
    """A view: something with an address, which reload and Back bring again."""

    template: str
    result: R
    """What a tool or a JSON client is told about it."""
    context: dict[str, Any] = field(default_factory=dict)
    jsonld: dict[str, Any] = field(default_factory=dict)
    url: str | None = None
    """Its proper address, if that may differ from the one requested."""
    parts: tuple[str, ...] = ()
    """The blocks in which the demo's views differ, if a page need not be sent the others."""


class Route:
    def __init__(
        self, method: Method, path: str, handler: Callable[..., Any], tool: str | None
    ) -> None:
        self.method, self.path, self.handler, self.tool = method, path, handler, tool
        self.pattern, _, path_names = compile_path(path)
        self.path_names = tuple(path_names)
        self.is_async = iscoroutinefunction(handler)

        hints = get_type_hints(handler)
        returns = hints.pop("return")
        self.is_view = get_origin(returns) is Page
        self.result: type[Result] = get_args(returns)[0] if self.is_view else returns
        self.input: type[Input] = next((h for h in hints.values() if h is not Visit), Input)

    def call(self, visit: Visit, data: Input) -> Any:
        return self.handler(visit) if self.input is Input else self.handler(visit, data)


class Routes(list[Route]):
    """`tool` names the tool that calls a route, which puts its schemas in the demo's pages."""

    def get(self, path: str, *, tool: str | None = None) -> Callable[[Handler], Handler]:
        return self._add("GET", path, tool)

    def post(self, path: str, *, tool: str | None = None) -> Callable[[Handler], Handler]:
        """The route runs in one write transaction, which any exception rolls back."""
        return self._add("POST", path, tool)

    def _add(self, method: Method, path: str, tool: str | None) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.append(Route(method, path, handler, tool))
            return handler

        return add
