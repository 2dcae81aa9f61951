"""A trip in as few words as an agent needs."""

from itertools import chain, zip_longest

from ..core.paging import ROOM, paginate
from ..core.results import counted
from .models import Flights, ListedFlight, Shown
from .search import Leg, Trip
from .timetable import Flight


def summary(trip: Trip) -> Shown:
    query, price = trip.query, trip.cheapest
    days = " and back ".join(str(leg.day) for leg in trip.legs)
    message = f"{trip.outbound.origin} to {trip.outbound.destination}, {days}: {_counts(trip)}"
    if price is not None:
        message += f", from ${price:,} per person" + (" both ways" if trip.back else "")
        if query.passengers > 1:
            message += f" (${price * query.passengers:,} for {query.passengers})"
    return Shown(message=f"{message}.{_advice(trip)}", total=trip.total, url=trip.url)


def listing(trip: Trip, page: int) -> Flights:
    """The legs take turns, so that the first page has the best flights both ways."""
    passengers = trip.query.passengers
    legs = [[_listed(flight, passengers) for flight in leg.flights] for leg in trip.legs]
    in_turn = filter(None, chain.from_iterable(zip_longest(*legs)))
    notes = f" Times are local. price is USD per person, each way.{_advice(trip)}"
    shown, paging = paginate(in_turn, trip.total, page, "flight", room=ROOM - len(notes))
    paging["message"] += notes
    outbound, *back = ([flight for flight in shown if flight in leg] for leg in legs)
    return Flights(flights=outbound, return_flights=back[0] if back else None, **paging)


def _listed(flight: Flight, passengers: int) -> ListedFlight:
    return ListedFlight(
        flight=flight.number,
        airline=flight.airline,
        departs=f"{flight.departs:%Y-%m-%dT%H:%M}",
        arrives=f"{flight.arrives:%Y-%m-%dT%H:%M}",
        minutes=flight.minutes,
        stops=len(flight.via),
        via=[stop.code for stop in flight.via] or None,
        price=flight.price,
        total_price=flight.price * passengers if passengers > 1 else None,
    )


def _counts(trip: Trip) -> str:
    def count(leg: Leg) -> str:
        offered = counted(len(leg.offered), f"{leg.name} flight" if trip.back else "flight")
        return f"{len(leg.flights)} of {offered}" if trip.filters else offered

    return " and ".join(map(count, trip.legs))


def _advice(trip: Trip) -> str:
    """The way out of an empty list."""
    if trip.back and not trip.back.offered:
        return " Every return leaves before you could arrive: choose a later day."
    if not all(leg.flights for leg in trip.legs):
        return " Loosen or reset the filters to see more."
    return ""
