"""What the booking tests share."""

from playwright.sync_api import expect

from tests.support.client import state

TABLE = {"date": "2027-03-08", "time": "19:30", "guests": 4, "name": "Ada Example"}
WISHES = {"seating": "outdoor", "notes": "No nuts, <b>你好</b>"}
NO_WISHES = {"seating": "any", "notes": ""}
BLANK = dict.fromkeys(TABLE, "") | NO_WISHES
TOOLS = {"bookTable", "checkAvailability", "listBookings"}
HINT = "Please review and confirm"


def values(page):
    return page.evaluate("Object.fromEntries(new FormData(document.forms['booking-form']))")


def stored(page):
    return [
        {name: booking[name] for name in BLANK} for booking in reversed(state(page)["bookings"])
    ]


def offer(agent, **arguments):
    """Call bookTable, and wait until the form holds the call."""
    call = agent.start("bookTable", **arguments)
    expect(agent.page.locator("#time")).to_have_value(arguments["time"])
    expect(agent.page.locator("#guests")).to_have_value(str(arguments["guests"]))
    expect(agent.page.get_by_text(HINT)).to_be_visible()
    return call
