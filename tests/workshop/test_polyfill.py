"""Browsers without WebMCP."""

from playwright.sync_api import expect

from tests.workshop.learner import LESSONS, mistakes

NATIVE_ONLY = """export default {
    "Native only": async (page) => page.needsNative("It takes the real thing."),
}"""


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
        assert learner.open(slug).check(lesson.solution) == "passed", learner.told()

    # These two lean most on what the polyfill lacks: the pseudo-classes, and a call's signal.
    for slug in ("review", "confirm"):
        learner.open(slug)
        for name, code, says in mistakes(LESSONS[slug]):
            assert learner.check(code) == "failed", name
            assert says in learner.told(), name


def test_a_check_that_needs_native_webmcp_is_marked_as_not_run(new_learner, plain_browser):
    learner = new_learner(plain_browser)
    page = learner.page
    script = {"body": NATIVE_ONLY, "content_type": "text/javascript"}
    page.route("**/01-form-tool/checks.js", lambda route: route.fulfill(**script))
    learner.open("form-tool")
    with page.expect_navigation():
        learner.press("Use the polyfill")

    assert learner.open("form-tool").check() == "partial"
    assert learner.checks("not-run") == ["Native only"]
    assert learner.told() == "It takes the real thing."
    page.goto("/workshop")
    expect(page.locator("[data-lesson=form-tool]")).to_contain_text("some checks not run")
