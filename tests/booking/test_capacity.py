"""Any run of bookings, repeats and cancellations, against a model that only adds up guests."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.support.client import Client

SEATS = {"13:30": 2, "19:00": 24, "20:30": 0, "21:00": 5}
DATES = st.sampled_from(["2027-03-08", "2027-03-09"])
GUESTS = st.integers(1, 8)


class Seats(RuleBasedStateMachine):
    def __init__(self, client):
        super().__init__()
        self.client = client
        self.booked = {}

    def left(self, date, time):
        at = (b for b in self.booked.values() if (b["date"], b["time"]) == (date, time))
        return SEATS[time] - sum(booking["guests"] for booking in at)

    @rule(date=DATES, time=st.sampled_from(list(SEATS)), guests=GUESTS, name=st.sampled_from("AB"))
    def book(self, **new):
        result = self.client.write("/booking", **new)
        if new in self.booked.values():
            assert self.booked[result["bookingId"]] == new
        elif new["guests"] <= self.left(new["date"], new["time"]):
            assert result["bookingId"] not in self.booked
            self.booked[result["bookingId"]] = new
        else:
            assert result["code"] == "conflict"
            offered = [time for time in SEATS if time in result["message"].partition("Nearest")[2]]
            assert all(new["guests"] <= self.left(new["date"], time) for time in offered)

    @rule(date=DATES)
    def book_a_crowd(self, date):
        for name in "CDE":
            self.book(date=date, time="19:00", guests=8, name=name)

    @precondition(lambda self: self.booked)
    @rule(data=st.data())
    def cancel(self, data):
        booking_id = data.draw(st.sampled_from(list(self.booked)))
        assert self.client.confirm("/booking/cancel", bookingId=booking_id)["success"]
        del self.booked[booking_id]

    @rule(date=DATES, guests=GUESTS)
    def check(self, date, guests):
        times = self.client.read("/booking/availability", date=date, guests=guests)["times"]
        assert SEATS.keys() & times == {time for time in SEATS if guests <= self.left(date, time)}

    @invariant()
    def the_server_holds_what_was_accepted(self):
        fields = ("date", "time", "guests", "name")
        held = self.client.state()["bookings"]
        assert {b["bookingId"]: {name: b[name] for name in fields} for b in held} == self.booked


def test_no_slot_is_ever_overbooked(app):
    few = settings(max_examples=12, stateful_step_count=25)
    run_state_machine_as_test(lambda: Seats(Client(app)), settings=few)
