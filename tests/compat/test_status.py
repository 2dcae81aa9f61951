"""The frame's status, and the polyfill's switch."""

import pytest
from playwright.sync_api import expect

from tests.support.page_agent import PageAgent, use_polyfill, use_stand_in

EXTRAS = ("polyfill", "partial.js", "registry.js", "form-tool.js", "fields.js")


def expect_status(page, words):
    expect(page.locator("#bar .status a")).to_have_text(f"WebMCP: {words}", use_inner_text=True)


def extras_loaded(page):
    urls = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return [url for url in urls if any(extra in url for extra in EXTRAS)]


def test_the_polyfill_is_turned_on_remembered_and_turned_off(person):
    person.goto("/contact")
    expect_status(person, "unavailable")
    assert extras_loaded(person) == []

    person.locator("#bar").get_by_role("button", name="Use polyfill").click()
    expect_status(person, "polyfill")
    assert PageAgent(person).open("/contact").names() == {"submitContactForm"}
    person.goto("/")
    expect(person.get_by_text("is using the WebMCP polyfill")).to_be_visible()

    person.get_by_role("button", name="Turn off the polyfill").click()
    expect_status(person, "unavailable")
    assert extras_loaded(person) == []
    assert person.evaluate("document.modelContext") is None


def test_the_polyfill_never_replaces_the_native_api(page):
    use_polyfill(page).open("/contact")

    expect_status(page, "native")
    expect(page.locator("[data-polyfill]:visible")).to_have_count(0)
    assert extras_loaded(page) == []


def test_a_polyfill_that_does_not_arrive_is_not_claimed(polyfill, person):
    person.route("**/index.iife.js", lambda route: route.abort())
    person.goto("/contact")

    expect_status(person, "unavailable")


@pytest.mark.parametrize("on", ["document", "navigator"])
def test_the_api_is_found_in_either_place(person, on):
    assert use_stand_in(person, on=on).open("/contact").names() == {"submitContactForm"}
    expect_status(person, "native")


def test_a_refused_registration_shows(person):
    person.add_init_script(
        "document.modelContext = { registerTool() { throw new DOMException('No'); } }"
    )
    person.goto("/contact")

    expect_status(person, "refused")
    assert "submitContactForm" in person.problems.pop()
