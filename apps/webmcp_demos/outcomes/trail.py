"""Each sandbox's latest successful requests: the evidence of reads, and of writes since undone.

It is in memory, so that a visit that only reads still stores nothing lasting. The price is that it
can be lost, so it knows whether it reaches back to the start of the attempt.
"""

from collections import OrderedDict, deque
from dataclasses import dataclass
from urllib.parse import parse_qsl

from pydantic_core import from_json

from ..core.features import Outcome, Proceed
from ..core.results import Result
from ..core.routes import Page, Route
from ..core.things import Row
from ..core.visit import SANDBOX_COOKIE, Visit

MOST_EACH = 200
MOST_IN_ALL = 5_000
"""A call with the longest text takes about 9 KB."""


@dataclass(frozen=True, slots=True)
class Call:
    """Kept as text, which is small, and read only when someone asks for an outcome."""

    route: Route
    input: str
    result: str
    view: str
    """The address that a read left the caller on, if it moved."""

    @property
    def is_write(self) -> bool:
        return self.route.method == "POST"

    @property
    def places(self) -> set[str | None]:
        return {self.route.tool, self.route.path, self.view.partition("?")[0]}

    @property
    def answer(self) -> Row:
        return dict(from_json(self.result))

    @property
    def facts(self) -> Row:
        query = dict(parse_qsl(self.view.partition("?")[2]))
        return {**from_json(self.input), **self.answer, **query}


class Trails:
    """When it is full, the sandbox that has been idle longest is forgotten.

    `None` in a trail marks where its attempt began, and is the first thing to be lost.
    """

    def __init__(self) -> None:
        self._by_key: OrderedDict[str, deque[Call | None]] = OrderedDict()
        self._size = 0

    def begin(self, key: str) -> None:
        self._forget(key)
        self.add(key, None)

    def begin_if_new(self, visit: Visit) -> None:
        # The header, since `Visit` adds the cookie that it is about to set to `request.cookies`.
        if SANDBOX_COOKIE not in visit.request.headers.get("cookie", ""):
            self.begin(visit.key)

    def add(self, key: str, call: Call | None) -> None:
        calls = self._by_key.setdefault(key, deque(maxlen=MOST_EACH))
        self._by_key.move_to_end(key)
        self._size += len(calls) < MOST_EACH
        calls.append(call)
        while self._size > MOST_IN_ALL:
            self._forget(next(iter(self._by_key)))

    def of(self, key: str) -> list[Call]:
        return [call for call in self._by_key.get(key, ()) if call]

    def is_complete(self, key: str) -> bool:
        return None in self._by_key.get(key, ())

    def _forget(self, key: str) -> None:
        self._size -= len(self._by_key.pop(key, ()))


trails = Trails()


async def record(visit: Visit, route: Route, proceed: Proceed) -> Outcome:
    trails.begin_if_new(visit)
    outcome = await proceed()
    result = outcome.result if isinstance(outcome, Page) else outcome
    if route.path in ("/sandbox/reset", "/sandbox/attempt"):
        trails.begin(visit.key)
    elif isinstance(result, Result) and not route.path.startswith("/sandbox/"):
        view = outcome.url if isinstance(outcome, Page) else visit.destination
        view = view if view and route.method == "GET" else ""
        # A password is a SecretStr, which is written as asterisks.
        sent = visit.input.model_dump_json(exclude_none=True)
        trails.add(visit.key, Call(route, sent, result.model_dump_json(), view))
    return outcome
