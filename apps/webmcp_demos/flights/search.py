"""What a query finds, and the rules that span its fields."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, time
from typing import Any
from urllib.parse import urlencode

from ..core.results import Refusal
from .airports import AIRPORTS, Airport
from .models import Filter, Query
from .timetable import SHORTEST_KM, Flight, distance, flights_on

RESULTS = "/flights/results"
LAST_DAY = date(2099, 12, 31)

ORDERS: dict[str, Callable[[Flight], Any]] = {
    "price": lambda flight: flight.price,
    "duration": lambda flight: (flight.minutes, flight.price),
    "departure": lambda flight: flight.departs,
}


@dataclass(frozen=True)
class Leg:
    """One direction of a trip."""

    name: str
    origin: Airport
    destination: Airport
    day: date
    offered: list[Flight]
    flights: list[Flight]
    """Those that pass the filters, in the order asked for."""


@dataclass(frozen=True)
class Trip:
    query: Query
    outbound: Leg
    back: Leg | None

    @property
    def legs(self) -> list[Leg]:
        return [self.outbound, self.back] if self.back else [self.outbound]

    @property
    def total(self) -> int:
        return sum(len(leg.flights) for leg in self.legs)

    @property
    def cheapest(self) -> int | None:
        """For one person and the whole trip, on flights that can be taken one after the other."""
        if not self.back:
            return min((flight.price for flight in self.outbound.flights), default=None)
        pairs = ((out, back) for out in self.outbound.flights for back in self.back.flights)
        prices = (out.price + back.price for out, back in pairs if out.arrives < back.departs)
        return min(prices, default=None)

    @property
    def values(self) -> dict[str, str]:
        """The query as the URL and the page's controls hold it."""
        given = self.query.model_dump(
            mode="json", exclude_defaults=True, exclude_none=True, exclude={"page"}
        )
        return {k: ",".join(v) if isinstance(v, list) else str(v) for k, v in given.items()}

    @property
    def filters(self) -> dict[str, str]:
        return {name: value for name, value in self.values.items() if name in Filter.parameters()}

    @property
    def url(self) -> str:
        return f"{RESULTS}?{urlencode(self.values, safe=',:')}"


def find_trip(query: Query, today: date) -> Trip:
    if problems := _problems(query, today):
        message = " ".join(f"{name}: {advice}" for name, advice in problems.items())
        raise Refusal("invalid_input", message, problems)

    def leg(name: str, start: Airport, end: Airport, day: date, after: Leg | None = None) -> Leg:
        offered = list(flights_on(day, start, end))
        if after:
            first_landing = min(flight.arrives for flight in after.offered)
            offered = [flight for flight in offered if flight.departs > first_landing]
        flights = [flight for flight in offered if _passes(flight, query)]
        return Leg(
            name, start, end, day, offered, sorted(flights, key=ORDERS[query.sort or "price"])
        )

    home, away = AIRPORTS[query.origin], AIRPORTS[query.destination]
    outbound = leg("outbound", home, away, query.date)
    back = leg("return", away, home, query.return_date, outbound) if query.return_date else None
    return Trip(query, outbound, back)


def _passes(flight: Flight, wanted: Filter) -> bool:
    earliest, latest = wanted.depart_after or time.min, wanted.depart_before or time.max
    return (
        (wanted.max_price is None or flight.price <= wanted.max_price)
        and (wanted.max_stops is None or len(flight.via) <= wanted.max_stops)
        and (not wanted.airlines or flight.airline in wanted.airlines)
        and earliest <= flight.departs.time() <= latest
    )


def _problems(query: Query, today: date) -> dict[str, str]:
    problems = {}
    home, away = AIRPORTS[query.origin], AIRPORTS[query.destination]
    if home is away:
        problems["destination"] = f"The trip starts in {home} too. Choose another airport."
    elif distance(home, away) < SHORTEST_KM:
        problems["destination"] = f"{away} is too near {home} to fly. Choose another airport."
    if query.date < today:
        problems["date"] = f"{query.date} is in the past. Use {today} or later."
    if query.return_date and query.return_date < query.date:
        problems["returnDate"] = f"The return is before the departure. Use {query.date} or later."
    for name, day in (("date", query.date), ("returnDate", query.return_date)):
        if day and day > LAST_DAY:
            problems[name] = f"The timetable ends on {LAST_DAY}. Use an earlier day."
    earliest, latest = query.depart_after, query.depart_before
    if earliest and latest and earliest > latest:
        problems["departAfter"] = (
            f"The earliest departure, {earliest:%H:%M}, is after the latest, {latest:%H:%M}. "
            "Change or clear one of them."
        )
    return problems
