from ..core.jsonld import Thing, action
from ..core.visit import Visit
from .airports import Airport
from .search import Trip
from .timetable import Flight


def search_page(visit: Visit) -> Thing:
    return {
        "@type": "WebSite",
        "name": "Larkway",
        "potentialAction": [action(visit, "SearchAction", "GET", "/flights/search")],
    }


def results_page(visit: Visit, trip: Trip) -> Thing:
    flights = [flight for leg in trip.legs for flight in leg.flights]
    return search_page(visit) | {
        "@type": "ItemList",
        "name": f"Flights from {trip.outbound.origin} to {trip.outbound.destination}",
        "numberOfItems": len(flights),
        "itemListElement": [
            {"@type": "ListItem", "position": position, "item": _flight(flight)}
            for position, flight in enumerate(flights, 1)
        ],
    }


def _flight(flight: Flight) -> Thing:
    return {
        "@type": "Flight",
        "flightNumber": flight.number,
        "provider": {"@type": "Airline", "name": flight.airline},
        "departureAirport": _airport(flight.origin),
        "arrivalAirport": _airport(flight.destination),
        "departureTime": flight.departs.isoformat(),
        "arrivalTime": flight.arrives.isoformat(),
        "estimatedFlightDuration": "PT{}H{}M".format(*divmod(flight.minutes, 60)),
        "offers": {"@type": "Offer", "price": flight.price, "priceCurrency": "USD"},
    }


def _airport(airport: Airport) -> Thing:
    return {"@type": "Airport", "iataCode": airport.code}
