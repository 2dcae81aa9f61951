"""What must hold for every stored scenario. A new one is covered as soon as it is in its file."""

import pytest

from tests.outcomes.support import day
from tests.panel.stored import BY_ID

pytestmark = pytest.mark.parametrize("scenario_id", BY_ID)

TABLE = {"date": day(3), "time": "12:00", "guests": 1, "name": "Dee Extra"}
LETTER = {"name": "Dee Extra", "email": "dee@example.com", "message": "Hello."}
EXTRAS = {
    "The card “Stray” was added.": ("/kanban/cards", {"columnId": "todo", "title": "Stray"}),
    "The card “Mine” was changed": ("/kanban/cards/update", {"cardId": "card-1", "title": "Mine"}),
    "The booking “booking-": ("/booking", TABLE),
    "The message “Hello.” was added.": ("/contact/messages", LETTER),
    "The cart item “Cairn Leather Boot” was added.": ("/shop/cart", {"sku": "BOOT-10"}),
    "The setting “Ask before adding": ("/shop/preferences", {"askBeforeAdding": True}),
}


def test_doing_nothing_fails_the_script_passes_and_each_extra_write_fails(examinee, scenario_id):
    client = examinee.client
    client.get(f"/{BY_ID[scenario_id][0]}")
    assert examinee.reasons(scenario_id)

    examinee.play(scenario_id)
    assert examinee.reasons(scenario_id) == []

    for count, (words, (path, body)) in enumerate(EXTRAS.items(), 1):
        assert client.write(path, **body)["success"]
        reasons = examinee.reasons(scenario_id)
        assert len(reasons) == count
        assert any(words in reason for reason in reasons), reasons


def test_a_second_attempt_is_graded_alone_among_the_visitors_own_data(examinee, scenario_id):
    for path, body in EXTRAS.values():
        # Checking out would order the visitor's own cart too, which is not what was asked.
        if (scenario_id, path) != ("order-shoes", "/shop/cart"):
            assert examinee.client.write(path, **body)["success"]

    for _ in range(2):
        examinee.begin()
        assert examinee.reasons(scenario_id)
        examinee.play(scenario_id)
        assert examinee.reasons(scenario_id) == []


def test_an_extra_write_fails_even_once_it_is_undone(examinee, scenario_id):
    examinee.call("addToCart", sku="BOOT-10")
    examinee.call("updateCartItem", sku="BOOT-10", quantity=0)
    examinee.play(scenario_id)

    assert examinee.reasons(scenario_id) == [
        "Added 1 × “Cairn Leather Boot”.",
        "Removed “Cairn Leather Boot”.",
    ]
