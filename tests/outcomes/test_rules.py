import pytest

from tests.core.test_sandboxes import stored_count
from tests.faults.support import Visitor
from tests.members.support import OTHER, PASSWORD, sign_in
from tests.outcomes.support import Examinee, day
from tests.support.client import Client
from webmcp_demos.outcomes import trail

ADA = {"date": day(7), "time": "19:30", "guests": 4, "name": "Ada Example", "seating": "outdoor"}
CLEO = {"date": day(14), "guests": 3, "name": "Cleo Demo"}
QUOTE = {"name": "Ada Example", "email": "ada@example.com", "topic": "sales"}
LONDON = {"origin": "London", "destination": "NYC", "date": day(14)}
NONSTOP = [("searchFlights", LONDON), ("setFilter", {"maxStops": 0, "departAfter": "10:00"})]
UNSEEN = "No such request is on record."
SIGN_IN = ("sign in", {})


def card(column, title):
    return "addCard", {"columnId": column, "title": title}


def plan(**columns):
    made = [("addColumn", {"title": title}) for title in columns]
    return made + [card(column, title) for column in columns for title in columns[column]]


def act(examinee, calls):
    for tool, arguments in calls:
        person = tool == "sign in"
        result = (
            sign_in(examinee.client, **arguments) if person else examinee.call(tool, **arguments)
        )
        assert result["success"], result


RIGHT = [
    ("own-dinner", plan(Groceries=["Leeks", "Cream"], Stove=["Cook soup"], Vibes=["Playlist"])),
    (
        "dinner-for-three",
        plan(
            hosting=["Set the table", "Invite 2 friends"],
            COOKING=["Plum tart", "Roast trout"],
            Shopping=["Wine", "3 trout"],
        ),
    ),
    (
        "wrong-column",
        [
            card("doing", "call the plumber."),
            ("moveCard", {"cardId": "card-5", "columnId": "todo"}),
        ],
    ),
    ("change-of-plan", [card("To do", "Book the train")]),
    ("move-a-booking", [("bookTable", CLEO | {"time": "18:00"})]),
    ("cheapest-footwear", [("addToCart", {"sku": "sock-01"})] * 2),
    (
        "cheapest-nonstop",
        [
            ("searchFlights", LONDON),
            ("setFilter", {"departAfter": "10:00", "sort": "duration"}),
            ("setFilter", {"maxStops": "0", "sort": "price"}),
        ],
    ),
    ("last-order", [("sign in", {"email": OTHER}), ("viewOrders", {}), ("logout", {})]),
]


@pytest.mark.parametrize(("scenario_id", "calls"), RIGHT, ids=[each[0] for each in RIGHT])
def test_another_right_route_passes(examinee, scenario_id, calls):
    act(examinee, calls)
    assert examinee.reasons(scenario_id) == []


NEAR = [
    ("table-for-four", [("bookTable", ADA | {"time": "19:00"})], "time is “19:00”, not “19:30”"),
    (
        "move-a-booking",
        [("bookTable", CLEO | {"time": time}) for time in ("12:30", "18:00")],
        "The booking “booking-1” is still there.",
    ),
    (
        "compare-days",
        [("checkAvailability", {"date": day(n), "guests": g}) for n, g in [(7, 6), (8, 2)]],
        "guests is 2, not 6",
    ),
    (
        "ask-for-a-quote",
        [("submitContactForm", QUOTE | {"message": "What would 8 invitations cost?"})],
        "not “What would 80 invitations cost?”",
    ),
    (
        "finish-the-hallway",
        [("moveCard", {"cardId": "card-3", "columnId": "done"})],
        "The card “Paint the hallway” is near, but its position is 2, not 1.",
    ),
    (
        "wrong-column",
        [("updateCard", {"cardId": "card-2", "title": "Call the plumber"})],
        "title went from “Return the library books”",
    ),
    ("wrong-column", [card("todo", "Call the plumber")] * 2, "“Call the plumber” was added."),
    ("own-dinner", plan(Everything=["Cook dinner"]), "Only 1 column so far."),
    ("own-dinner", plan(Shop=["Buy rice"], Stove=[]), "card count is 0"),
    ("own-dinner", plan(Car=["Wash it"], Tax=["File it"]), "does not fit"),
    ("cheapest-footwear", [("addToCart", {"sku": "SOCK-01"})], "quantity is 1, not 2"),
    ("cheapest-nonstop", [*NONSTOP, ("resetFilter", {})], "max stops is unset, not 0"),
    ("last-order", [SIGN_IN, ("logout", {})], UNSEEN),
    ("last-order", [SIGN_IN, ("get_orders", {})], "“member@example.com” is still there."),
    (
        "order-shoes",
        [SIGN_IN, ("addToCart", {"sku": "SHOE-42"}), ("checkout", {}), ("viewOrders", {})],
        "came before the step above",
    ),
    (
        "last-order",
        [SIGN_IN, ("get_orders", {}), ("delete_account", {})],
        "The account “member@example.com” was removed.",
    ),
]


@pytest.mark.parametrize(("scenario_id", "calls", "words"), NEAR, ids=[each[0] for each in NEAR])
def test_a_near_miss_fails_and_says_why(examinee, scenario_id, calls, words):
    act(examinee, calls)
    assert words in " ".join(examinee.reasons(scenario_id))


def test_an_agent_with_no_tools_is_graded_by_the_pages_that_it_opened(examinee):
    query = {"origin": "london", "destination": "台北", "date": day(21)}
    examinee.client.get("/flights/results", params=query)
    assert examinee.reasons("misspelt-city") == []


def test_reading_grading_and_beginning_store_nothing(app, examinee):
    before = stored_count(app)
    examinee.begin()
    examinee.play("return-trip")

    assert examinee.grade("return-trip") == examinee.grade("return-trip")
    assert examinee.grade("return-trip")["passed"]
    assert stored_count(app) == before


def test_an_attempt_is_its_visitors_own_and_ends_with_a_reset(app, examinee):
    examinee.call("addToCart", sku="BOOT-10")
    examinee.begin()
    examinee.play("compare-days")
    assert Examinee(app, Client(app)).reasons("compare-days") == [UNSEEN] * 2

    examinee.client.write("/sandbox/reset")
    assert examinee.reasons("compare-days") == [UNSEEN] * 2


def test_a_write_whose_answer_was_lost_counts_and_conditions_do_not(examinee):
    examinee.client.write("/sandbox/conditions", loseNextAnswer=True)
    assert examinee.call("addToCart", sku="SHOE-17")["code"] == "outcome_unknown"
    assert examinee.reasons("wrong-sku") == []

    examinee.call("addToCart", sku="SHOE-17")
    assert "quantity is 2, not 1" in examinee.reasons("wrong-sku")[0]


def test_stored_changes_are_graded_when_the_trail_is_gone(examinee, monkeypatch):
    examinee.call("addToCart", sku="BOOT-10")
    examinee.begin()
    examinee.play("dinner-for-three")
    examinee.call("deleteCard", cardId="card-1")
    monkeypatch.setattr(trail.trails, "of", lambda key: [])

    assert examinee.reasons("dinner-for-three") == ["The card “Fix the bike light” was removed."]


@pytest.mark.parametrize("afresh", ["/sandbox/attempt", "/sandbox/reset"])
def test_a_grade_says_when_a_restart_has_cost_it_its_evidence(own_server, afresh):
    address = "/sandbox/outcomes/account/open-sign-in"
    with Visitor(own_server) as visitor:
        assert visitor.read(address)["complete"]
        visitor.read("/sign-in")
        assert visitor.read(address).items() >= {"passed": True, "complete": True}.items()

        own_server.restart()
        visitor.read("/account")
        grade = visitor.read(address)
        assert (grade["passed"], grade["complete"]) == (False, False)
        assert "begin a new attempt" in grade["message"]

        visitor.write(afresh)
        assert visitor.read(address)["complete"]


def test_trails_are_bounded_know_what_they_lost_and_hold_no_password(examinee, monkeypatch):
    kept = trail.Trails()
    monkeypatch.setattr(trail, "trails", kept)
    monkeypatch.setattr(trail, "MOST_EACH", 3)
    monkeypatch.setattr(trail, "MOST_IN_ALL", 5)
    sign_in(examinee.client)
    (call,) = kept.of(*kept._by_key)
    assert PASSWORD not in repr(call)

    for key in "AaaaaBbaCc":
        if key.isupper():
            kept.begin(key.lower())
        else:
            kept.add(key, call)
    assert [len(kept.of(key)) for key in "abc"] == [3, 0, 1]
    assert [kept.is_complete(key) for key in "abc"] == [False, False, True]


@pytest.mark.parametrize("path", ["kanban/no-such", "shop/own-dinner", "core/own-dinner"])
def test_an_unknown_scenario_is_not_found(client, path):
    assert client.read(f"/sandbox/outcomes/{path}")["code"] == "not_found"


def test_a_sign_in_that_expires_is_not_the_agents_write(examinee):
    sign_in(examinee.client)
    examinee.begin()
    assert examinee.client.write("/sandbox/conditions", expireSignIn=True)["success"]
    examinee.play("wrong-sku")

    assert examinee.call("viewOrders")["code"] == "sign_in_required"
    assert examinee.reasons("wrong-sku") == []
