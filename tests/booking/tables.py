"""What the booking tests share."""

from tests.support.client import state

TABLE = {"date": "2027-03-08", "time": "19:30", "guests": 4, "name": "Ada Example"}
WISHES = {"seating": "outdoor", "notes": "No nuts, <b>你好</b>"}
NO_WISHES = {"seating": "any", "notes": ""}
BLANK = dict.fromkeys(TABLE, "") | NO_WISHES
TOOLS = {"bookTable", "checkAvailability", "listBookings"}


def values(page):
    return page.evaluate("Object.fromEntries(new FormData(document.forms['booking-form']))")


def stored(page):
    return [
        {name: booking[name] for name in BLANK} for booking in reversed(state(page)["bookings"])
    ]
