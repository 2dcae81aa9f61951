"""Every stored scenario, played for real. A new one is covered as soon as it is in its file."""

import re

import pytest
from playwright.sync_api import expect

from tests.panel.stored import BY_ID, STORED
from tests.support.client import state
from tests.support.firefox import open_firefox


def matches(expected, actual):
    """The part of webmcp-evals' matching that our files use."""
    match expected:
        case {"$pattern": pattern}:
            return bool(re.search(pattern, actual))
        case {"$type": "array"}:
            return isinstance(actual, list)
        case dict():
            return all(key in actual and matches(expected[key], actual[key]) for key in expected)
        case list():
            return len(expected) == len(actual) and all(map(matches, expected, actual))
    return expected == actual


@pytest.mark.parametrize("slug", STORED)
def test_a_demo_has_three_scenarios_and_serves_each_once(client, slug):
    main, apart = (client.get(f"/scenarios/{slug}{end}").json() for end in (".json", "/apart.json"))

    assert len(STORED[slug]) >= 3
    assert main
    assert sorted(case["id"] for case in main + apart) == sorted(s["id"] for s in STORED[slug])
    for case in main + apart:
        assert re.fullmatch(r"[a-z-]+", case["id"])
        assert BY_ID[case["id"]][0] == slug
        assert [(m["role"], m["type"]) for m in case["messages"]] == [("user", "message")]
        assert "{today" not in str(case)


@pytest.mark.parametrize("scenario_id", BY_ID)
def test_a_scenario_gives_its_stored_results_and_plays_again(panel, scenario_id):
    slug, scenario = BY_ID[scenario_id]
    made = panel.open(f"/{slug}").play(scenario)

    for step, call in zip(scenario["expectedCall"], made, strict=True):
        assert (call["name"], call["input"]) == (step["functionName"], step["arguments"])
        assert matches(step["result"], call["result"]), call
    expect(panel.root.locator("#grade")).to_have_text("Pass")

    again = panel.play(scenario)
    assert panel.page.request.get(f"/sandbox/outcomes/{slug}/{scenario_id}").json()["passed"]
    names = [call["name"] for call in again]
    steps = [
        s for s in scenario["expectedCall"] if s["functionName"] in names or "ifOffered" not in s
    ]
    assert [(call["name"], call["result"]["success"]) for call in again] == [
        (step["functionName"], step["result"]["success"]) for step in steps
    ]


@pytest.mark.parametrize("slug", STORED)
def test_the_main_file_passes_as_smoke_runs_it(agent, client, slug):
    """One address, shared cookies, no clicks, and the stored arguments as they are."""
    for case in client.get(f"/scenarios/{slug}.json").json():
        agent.open(f"/{slug}")
        for call in case["expectedCall"]:
            result = agent.call(call["functionName"], **call["arguments"])
            assert result["success"], (case["id"], result)


@pytest.mark.parametrize("slug", STORED)
def test_a_demos_scenarios_play_in_a_row_on_the_polyfill(polyfill_panel, slug):
    polyfill_panel.open(f"/{slug}")
    for scenario in STORED[slug]:
        made = polyfill_panel.play(scenario)
        assert {call["by"] for call in made} <= {"script"}


def test_play_never_takes_the_visitors_card_for_its_own(agent, panel):
    agent.open("/kanban")
    mine = [agent.call("addCard", columnId="done", title=title)["cardId"] for title in "ab"]
    made = panel.play(BY_ID["change-of-plan"][1])

    assert mine == ["card-5", "card-6"]
    assert made[-1]["input"] == {"cardId": "card-8"}
    cards = {
        c["id"]: c["title"] for column in state(panel.page)["columns"] for c in column["cards"]
    }
    assert cards.items() >= {"card-5": "a", "card-6": "b", "card-7": "Book the train"}.items()
    assert "card-8" not in cards


def test_play_stops_if_what_it_looks_for_is_not_there(agent, panel):
    agent.open("/kanban").call("updateCard", cardId="card-3", title="Something of my own")
    before = state(panel.page)
    play = panel.choose("finish-the-hallway")
    panel.button("Play").click()

    expect(play.locator("#progress")).to_contain_text("Stopped. listCards did not find")
    assert state(panel.page) == before


def test_step_makes_one_call_and_stop_cancels_one_that_waits(either):
    play = either.open("/kanban").choose("change-of-plan")
    for count in (1, 2):
        either.button("Step").click()
        expect(play.locator("li.done")).to_have_count(count)
        assert len(either.calls()) == count
    either.button("Step").click()
    expect(either.page.locator("#confirmation")).to_be_visible()
    expect(play.locator("#progress")).to_contain_text("Your turn")
    either.button("Stop").click()

    expect(either.page.locator("#confirmation")).to_have_count(0)
    expect(play.locator("li.cancelled")).to_contain_text("deleteCard")
    assert state(either.page)["columns"][0]["cards"][-1]["title"] == "Hire a car"
    # The script's cards are no agent's failure at another request.
    expect(either.choose("wrong-column").locator("#tally")).to_contain_text("Press Play")


def test_a_newcomer_with_no_webmcp_is_two_clicks_from_a_full_board(person):
    person.goto("/kanban")
    person.get_by_role("button", name="Use the polyfill").click()
    expect(person.locator("#bar .status")).to_have_attribute("data-support", "polyfill")
    expect(person.locator("#steps li.planned")).to_have_count(10)
    person.get_by_role("button", name="Play", exact=True).click()

    expect(person.locator("#column-shopping")).to_contain_text("Buy wine")
    expect(person.locator("#steps li.done").nth(3)).to_contain_text("Added “Buy wine”")


def test_play_works_in_firefox_even_under_a_dialog(server, tmp_path):
    inside = """async ([selector, click]) => {
        const root = () => document.querySelector("agent-view")?.shadowRoot;
        const find = () => root()?.querySelector(selector);
        for (let tries = 0; !find(); tries++) {
            if (tries > 1000) throw new Error(`No ${selector}`);
            await new Promise((resolve) => setTimeout(resolve, 20));
        }
        if (click) find().click();
    }"""
    with open_firefox(tmp_path, server.url) as page:
        page.goto("/")
        page.evaluate("() => { document.cookie = 'webmcp_panel=open' }")
        page.click("#bar [data-polyfill=on]")
        page.wait_for_selector("#bar [data-when=polyfill]")
        page.goto("/booking")
        page.evaluate(inside, ["#steps li", False])
        page.evaluate(inside, ["#run", True])
        page.click("button[data-tool-active]")
        page.evaluate(inside, ["#progress.finished", False])

        page.evaluate(inside, ["#tab-tools", True])
        page.evaluate(inside, ["[data-tool=cancelBooking] .primary", True])
        page.wait_for_selector("#confirmation > agent-view")
        page.evaluate(inside, ["#tools .call.waiting > button", True])
        page.wait_for_selector("#agent-dock > agent-view")

        stored = page.evaluate("async () => (await fetch('/sandbox/state')).json()")
        assert [booking["guests"] for booking in stored["bookings"]] == [4]
        assert page.problems == []


def test_the_outcome_follows_another_agents_calls(agent, panel):
    agent.open("/kanban").call("addCard", columnId="done", title="<b>Mine</b>")
    outcome = panel.choose("wrong-column").locator("#outcome")
    expect(outcome).to_contain_text("Fail 0 of 1 check met, 1 extra write.")
    outcome.locator("summary").click()
    expect(outcome.get_by_text("The card “<b>Mine</b>” was added.")).to_be_visible()

    panel.button("New attempt").click()
    expect(outcome).to_contain_text("No pass yet 0 of 1 check met.")
    card = agent.call("addCard", columnId="doing", title="Call the plumber")["cardId"]
    expect(outcome).to_contain_text("its column id is “doing”, not “todo”")
    agent.call("moveCard", cardId=card, columnId="todo")
    expect(outcome).to_contain_text("Pass 1 of 1 check met.")
    panel.open("/kanban")
    expect(outcome).to_contain_text("Pass 1 of 1 check met.")
