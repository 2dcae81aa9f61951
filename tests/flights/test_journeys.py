from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.promises.walk import prefilled
from tests.support.agent import Agent
from tests.support.client import jsonld_of
from tests.support.firefox import open_firefox
from tests.support.page_agent import PageAgent

TRIP = {"origin": "LHR", "destination": "JFK", "date": "2027-03-15"}
RESULTS = "/flights/results?origin=LHR&destination=JFK&date=2027-03-15"
ON_SEARCH = {"searchFlights"}
ON_RESULTS = {"searchFlights", "listFlights", "setFilter", "resetFilter"}


def address(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).query))


def controls(page):
    """What the visible controls say, in the address's terms."""
    values = page.evaluate(
        "[...document.querySelectorAll('#view form')].flatMap((form) => [...new FormData(form)])"
    )
    shown = {name: ",".join(v for n, v in values if n == name) for name, value in values if value}
    unseen = [("passengers", "1"), ("back", shown.get("back")), ("clear", shown.get("clear"))]
    return {name: value for name, value in shown.items() if (name, value) not in unseen}


def on_page(page):
    return page.eval_on_selector_all(".legs li", "all => all.map((li) => li.id.split('-')[1])")


def assert_all_agree(agent, query):
    """The address, the controls, the list, the JSON-LD and listFlights tell one story."""
    page, listed, number = agent.page, [], 1
    assert address(page) == controls(page) == query
    assert agent.names() == ON_RESULTS
    while number:
        result = agent.call("listFlights", page=number)
        listed += [flight["flight"] for flight in result["flights"]]
        number = result.get("nextPage")
    described = jsonld_of(page.content())["itemListElement"]
    assert on_page(page) == listed == [each["item"]["flightNumber"] for each in described]


def travel(page, steps, to):
    page.evaluate("(steps) => history.go(steps)", steps)
    wait_for_view(page, to)


def wait_for_view(page, url):
    expect(page.locator("[name=back]").last).to_have_value(url)
    expect(page).to_have_url(url)


def hold(page, pattern):
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)
    return held


def test_tools_follow_the_view(agent, page):
    assert agent.open("/flights").names() == ON_SEARCH

    found = agent.call("searchFlights", origin="London", destination="new york", date="2027-03-15")
    assert (found["url"], found["total"]) == (RESULTS, 10)
    assert_all_agree(agent, TRIP)
    assert page.title() == "London to New York · Larkway"

    agent.call("setFilter", maxStops=0)
    agent.call("searchFlights", **TRIP | {"origin": "TPE", "passengers": 2})
    assert_all_agree(agent, TRIP | {"origin": "TPE", "passengers": "2"})
    assert sorted(agent.changes) == sorted(("+", name) for name in ON_RESULTS - ON_SEARCH)

    page.get_by_role("link", name="Larkway").click()
    wait_for_view(page, "/flights")
    assert agent.names() == ON_SEARCH
    assert jsonld_of(page.content())["@type"] == "WebSite"
    assert ("-", "searchFlights") not in agent.changes


def test_flights_can_be_listed_the_instant_a_search_resolves(agent, page):
    agent.open("/flights")
    listed = page.evaluate(
        """async (trip) => {
            const { modelContext } = document;
            const run = async (name, input) => {
                const tool = (await modelContext.getTools()).find((each) => each.name === name);
                return JSON.parse(await modelContext.executeTool(tool, input));
            };
            await run("searchFlights", trip);
            return run("listFlights", {});
        }""",
        TRIP,
    )
    assert listed["flights"][0]["flight"] == on_page(page)[0]


def test_filters_add_up_and_overrule_controls_that_were_not_applied(agent, page):
    agent.open(RESULTS)
    page.get_by_label("Marigold").check()
    page.get_by_label("Stops").select_option("2")
    page.get_by_label("To", exact=True).fill("Par")
    page.get_by_label("Max price").fill("12")
    agent.call("listFlights")
    assert page.input_value("#maxPrice") == "12"

    agent.call("setFilter", maxPrice=900, airlines=["cloudberry", "Dodo Air"])
    assert page.input_value("#destination") == "Par"
    page.fill("#destination", "JFK")
    agent.call("setFilter", maxStops=0, departAfter="7am", maxPrice=None, sort="departure")
    wanted = {"airlines": "Cloudberry,Dodo Air", "maxStops": "0", "departAfter": "07:00"}
    assert_all_agree(agent, TRIP | wanted | {"maxPrice": "900", "sort": "departure"})

    assert not agent.call("setFilter", departBefore="06:00", maxPrice=1)["success"]
    agent.call("setFilter", clear=["maxPrice", "sort"])
    assert_all_agree(agent, TRIP | wanted)

    for _ in range(2):
        page.get_by_label("Zephyrine").check()
        agent.call("resetFilter")
        assert_all_agree(agent, TRIP)


def test_an_agent_builds_on_what_the_person_applied(agent, page):
    agent.open(RESULTS)
    page.get_by_label("Stops").select_option("0")
    page.get_by_role("button", name="Apply filters").click()
    agent.call("setFilter", maxPrice=900)

    assert_all_agree(agent, TRIP | {"maxStops": "0", "maxPrice": "900"})


def test_calls_made_at_once_each_act_on_what_the_last_one_left(agent, page):
    agent.open(RESULTS)
    held = hold(page, "**/flights/search?*")
    calls = [
        agent.start("searchFlights", **TRIP | {"destination": "TPE"}),
        agent.start("setFilter", maxStops=0),
        agent.start("listFlights"),
        agent.start("setFilter", airlines=["Cloudberry"]),
        agent.start("listFlights"),
    ]
    agent.wait_until(lambda: held)
    held[0].continue_()

    assert [agent.finish(call)["total"] for call in calls] == [10, 5, 5, 1, 1]
    assert_all_agree(
        agent, TRIP | {"destination": "TPE", "maxStops": "0", "airlines": "Cloudberry"}
    )


def test_back_forward_reload_and_a_pasted_address(agent, page):
    agent.open("/flights").call("searchFlights", **TRIP)
    filtered = agent.call("setFilter", maxStops=0, airlines=["Cloudberry", "Dodo Air"])["url"]
    agent.call("setFilter", maxStops=0)
    query = address(page)

    page.get_by_label("Marigold").check()
    travel(page, -1, RESULTS)
    assert_all_agree(agent, TRIP)
    travel(page, -1, "/flights")
    assert (agent.names(), controls(page)) == (ON_SEARCH, {})
    assert page.title() == "Find a flight · Larkway"
    travel(page, 2, filtered)
    assert_all_agree(agent, query)
    assert ("-", "searchFlights") not in agent.changes

    page.reload()
    agent.wait_until(lambda: agent.names() == ON_RESULTS)
    assert_all_agree(agent, query)
    travel(page, -2, "/flights")
    assert agent.names() == ON_SEARCH
    assert_all_agree(agent.open(filtered), query)


def test_back_from_another_demo(agent, page):
    agent.open("/flights").call("searchFlights", **TRIP)
    page.goto("/contact")
    page.go_back()
    agent.wait_until(lambda: agent.names() == ON_RESULTS)
    assert_all_agree(agent, TRIP)
    travel(page, -1, "/flights")
    assert agent.names() == ON_SEARCH


def test_back_twice_on_a_slow_network(agent, page):
    agent.open("/flights").call("searchFlights", **TRIP)
    agent.call("setFilter", maxStops=0)
    held = hold(page, "**/flights/results?*")
    page.evaluate("history.back()")
    agent.wait_until(lambda: held)

    travel(page, -1, "/flights")
    assert agent.names() == ON_SEARCH
    held[0].abort()


def test_back_during_a_call_leaves_the_view_and_the_address_in_step(agent, page):
    agent.open("/flights").call("searchFlights", **TRIP)
    held = hold(page, "**/flights/filter?*")
    call = agent.start("setFilter", maxStops=0)
    agent.wait_until(lambda: held)
    page.evaluate(
        """() => new Promise((resolve) => {
            document.addEventListener("htmx:before:request", () => resolve());
            history.back();
        })"""
    )
    held[0].continue_()
    agent.finish(call)

    wait_for_view(page, "/flights")
    assert agent.names() == ON_SEARCH


def test_back_to_an_address_that_no_longer_has_a_view_shows_the_error(agent, page):
    agent.open("/flights").call("searchFlights", **TRIP)
    gone = page.request.get("/flights/gone")
    page.route("**/flights", lambda route: route.fulfill(response=gone))
    page.evaluate("history.back()")

    expect(page.get_by_role("heading", name="Page not found")).to_be_visible()


def test_back_in_firefox_where_htmx_listens_for_popstate(server, tmp_path):
    with open_firefox(tmp_path, server.url) as page:
        page.goto("/flights")
        page.click("#bar [data-polyfill=on]")
        page.wait_for_selector("#bar [data-when=polyfill]")
        agent = PageAgent(page).open("/flights")
        agent.call("searchFlights", **TRIP)
        assert agent.call("setFilter", maxStops=0)["total"] == 5

        page.evaluate("() => history.back()")
        page.wait_for_selector(".legs li:nth-child(10)")
        assert agent.call("listFlights")["total"] == 10
        page.evaluate("() => history.back()")
        page.wait_for_selector("#ideas")
        assert (agent.names(), page.problems) == (ON_SEARCH, [])


def test_a_refused_search_changes_nothing(agent, page):
    agent.open(RESULTS)
    result = agent.call("searchFlights", **TRIP | {"origin": "Lodnon"})

    assert "LHR" in result["errors"][0]["message"]
    assert page.inner_text("#origin-error") == result["errors"][0]["message"]
    assert_all_agree(agent, TRIP)
    assert agent.changes == []


def test_an_idea_on_the_first_page_opens_its_results(agent, page):
    agent.open("/flights")
    page.get_by_label("From").fill("Rome")
    page.get_by_label("Passengers").fill("3")
    page.get_by_role("link", name="London to New York").click()
    wait_for_view(page, RESULTS)

    assert_all_agree(agent, TRIP)


def test_a_refused_agent_leaves_what_the_person_typed(agent, page):
    agent.open("/flights")
    page.get_by_label("From").fill("Rome")
    agent.call("searchFlights", **TRIP | {"returnDate": "2027-03-02"})

    assert (controls(page), agent.names()) == ({"origin": "Rome"}, ON_SEARCH)


def test_the_inspectors_arguments_find_flights(agent):
    agent.open("/flights")
    for name in ("searchFlights", "setFilter", "listFlights", "resetFilter"):
        filled = prefilled(agent.tools()[name]["inputSchema"])
        assert agent.call(name, **filled)["total"] > 0
        listed = agent.call("listFlights")
        assert listed["flights"] and listed["returnFlights"]


@pytest.mark.parametrize("visitor", ["person", "no_script"])
def test_a_person_searches_and_filters(visitor, request):
    page = request.getfixturevalue(visitor)
    page.goto("/flights")
    page.get_by_label("From").fill("Heathrow")
    page.keyboard.press("Tab")
    page.keyboard.type("New Yrok")
    page.get_by_label("Depart").fill("2027-03-15")
    page.get_by_role("button", name="Search").click()
    expect(page.locator("#destination-error")).to_contain_text("Did you mean JFK")
    expect(page.get_by_label("From")).to_have_value("Heathrow")

    page.get_by_label("To", exact=True).fill("New York")
    page.keyboard.press("Enter")
    wait_for_view(page, RESULTS)
    expect(page.locator(".legs li")).to_have_count(10)

    page.get_by_label("Cloudberry").press("Space")
    page.get_by_label("Marigold").check()
    page.get_by_label("Max price").fill("cheap")
    page.keyboard.press("Enter")
    expect(page.locator("#maxPrice-error")).to_contain_text("Send dollars")
    page.get_by_label("Max price").fill("$2000")
    page.keyboard.press("Enter")
    filtered = f"{RESULTS}&maxPrice=2000&airlines=Cloudberry,Marigold"
    wait_for_view(page, filtered)
    expect(page.locator(".legs li")).to_have_count(4)

    page.get_by_label("Cloudberry").uncheck()
    page.get_by_label("Marigold").uncheck()
    page.get_by_label("Max price").clear()
    page.get_by_label("Stops").select_option("Nonstop")
    page.get_by_role("button", name="Apply filters").click()
    wait_for_view(page, f"{RESULTS}&maxStops=0")

    page.go_back()
    wait_for_view(page, filtered)
    expect(page.get_by_label("Cloudberry")).to_be_checked()
    expect(page.get_by_label("Stops")).to_have_value("")
    page.get_by_role("link", name="Clear filters").click()
    wait_for_view(page, RESULTS)
    expect(page.get_by_label("Cloudberry")).not_to_be_checked()


def test_calls_wait_while_chrome_ignores_changes_of_address(launch, new_page):
    """Playwright lifts Chrome's limit of 200 in ten seconds, so this puts it back."""
    lifted = ["--disable-ipc-flooding-protection"]
    with launch("--enable-features=WebMCP", ignore_default_args=lifted) as browser:
        agent = Agent(new_page(browser)).open(RESULTS)
        assert agent.page.evaluate(
            """() => {
                for (let n = 0; n <= 200; n++) history.replaceState({ htmx: true, n }, "");
                return history.state.n < 200;
            }"""
        )

        search = agent.start("searchFlights", **TRIP | {"destination": "TPE"})
        filtered = agent.call("setFilter", maxStops=1)

        assert agent.finish(search)["success"]
        assert "destination=TPE" in filtered["url"]
        assert_all_agree(agent, TRIP | {"destination": "TPE", "maxStops": "1"})
