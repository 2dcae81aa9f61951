from ..core.jsonld import Thing, action
from ..core.results import Failure
from ..core.visit import Visit
from .models import Booking

NAME = "Fig & Ember"


def restaurant(visit: Visit, shown: list[Booking]) -> Thing:
    thing = _place(visit) | {
        "servesCuisine": "Wood-fired Mediterranean",
        "address": "9 Invented Lane, Exampleton",
        "openingHours": "Mo-Su 12:00-23:00",
        "acceptsReservations": True,
        "potentialAction": [
            action(visit, "ReserveAction", "POST", "/booking"),
            action(visit, "SearchAction", "GET", "/booking/availability"),
        ],
    }
    if shown:
        # schema.org points from a reservation to its restaurant, and has no word for the way back.
        thing["@reverse"] = {"reservationFor": [_cancellable(visit, each) for each in shown]}
    return thing


def confirmed(visit: Visit, booking: Booking) -> Thing:
    return _reservation(booking) | {"reservationFor": _place(visit)}


def refused(failure: Failure) -> Thing:
    return {
        "@context": "https://schema.org",
        "@type": "ReserveAction",
        "actionStatus": "https://schema.org/FailedActionStatus",
        "description": failure.message,
        "error": [
            {"@type": "PropertyValue", "name": name, "value": value}
            for name, value in [
                ("code", failure.code),
                *((error.field, error.message) for error in failure.errors or []),
            ]
        ],
    }


def _place(visit: Visit) -> Thing:
    return {"@type": "Restaurant", "name": NAME, "url": visit.absolute("/booking")}


def _reservation(booking: Booking) -> Thing:
    return {
        "@type": "FoodEstablishmentReservation",
        "reservationId": booking.booking_id,
        "reservationStatus": "https://schema.org/ReservationConfirmed",
        "startTime": f"{booking.date}T{booking.time}",
        "partySize": booking.guests,
        "underName": {"@type": "Person", "name": booking.name},
    }


def _cancellable(visit: Visit, booking: Booking) -> Thing:
    cancel = action(visit, "CancelAction", "POST", "/booking/cancel", bookingId=booking.booking_id)
    return _reservation(booking) | {"potentialAction": [cancel]}
