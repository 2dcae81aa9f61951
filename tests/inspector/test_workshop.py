"""The Inspector on a lesson's page, whose tools are in a frame that comes and goes."""

import re

from playwright.sync_api import expect

from tests.workshop.learner import LESSONS, Learner

RESTART_WHEN_ASKED = """addEventListener("message", ({ data }) => {
    if (data.action !== "GET_FRAME_ID" || top.restarted) return;
    top.restarted = true;
    top.document.getElementById("restart").click();
})"""


def test_a_preview_replaced_while_it_is_being_listed_can_still_be_called(inspector):
    lesson = LESSONS["respond"]
    learner = Learner(inspector.page).open(lesson.slug)
    assert learner.check(lesson.solution) == "passed"

    inspector.page.add_init_script(RESTART_WHEN_ASKED)
    inspector.page.reload()
    inspector.sidebar.wait_for_function(
        "() => toolNames.textContent.includes('(null)')", polling=20
    )
    expect(inspector.sidebar.locator("#toolNames")).to_contain_text(re.compile(r"\(\d+\)"))

    inspector.sidebar.fill("#inputArgsText", '{"name": "Ada", "message": "Any rye today?"}')
    inspector.sidebar.locator("#executeBtn").dispatch_event("click")
    expect(inspector.sidebar.locator("#toolResults")).to_contain_text("ticketId")
