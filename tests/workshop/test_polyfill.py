"""Browsers without WebMCP."""

from playwright.sync_api import expect

from tests.workshop.learner import LESSONS, mistakes

NOT_RUN = {
    "review": [
        "The form stands out while the agent waits",
        "So does the button",
        "The hint shows only while the agent waits",
    ],
}


def test_the_whole_workshop_runs_on_the_polyfill(new_learner, plain_browser):
    learner = new_learner(plain_browser)
    page = learner.page
    learner.open("form-tool").press("Check")
    expect(page.locator("#summary")).to_contain_text("Not run")
    assert learner.checks("passed") == []

    learner.press("Use the polyfill")
    expect(page.get_by_text("Lessons run on the polyfill here")).to_be_visible()
    assert learner.open("form-tool").check() == "failed"
    for slug, lesson in LESSONS.items():
        outcome = learner.open(slug).check(lesson.solution)
        assert outcome == ("partial" if slug in NOT_RUN else "passed"), learner.told()
        assert learner.checks("not-run") == NOT_RUN.get(slug, [])

    learner.open("confirm")
    for name, code, says in mistakes(LESSONS["confirm"]):
        assert learner.check(code) == "failed", name
        assert says in learner.told(), name

    page.goto("/workshop")
    expect(page.locator("[data-lesson=review]")).to_contain_text("some checks not run")
