from playwright.sync_api import expect

from tests.faults.support import CARD, titles
from tests.support.client import state


def test_a_refused_post_from_another_site_does_not_cost_the_visitor_their_sandbox(person, server):
    person.request.post("/kanban/cards", data=CARD)
    # To a browser, localhost and 127.0.0.1 are two sites.
    elsewhere = f"http://localhost:{server.port}/"
    form = f'<form method="post" action="{server.url}/kanban/cards"><button>Go</button></form>'
    tab = person.context.new_page()
    tab.route(elsewhere, lambda route: route.fulfill(content_type="text/html", body=form))
    tab.goto(elsewhere)

    tab.click("button")

    expect(tab.locator("#view")).to_contain_text("Another site may not write here.")
    assert "Buy wine" in titles(state(person))
