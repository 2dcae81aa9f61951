"""Someone at a lesson's page."""

import tomllib

from playwright.sync_api import expect

from webmcp_demos.workshop.lessons import all_lessons

LESSONS = {lesson.slug: lesson for lesson in all_lessons()}


def alternative(lesson):
    return (lesson.folder / f"alternative.{lesson.language}").read_text("utf-8")


def mistakes(lesson):
    """Each wrong answer's name, its code, and what the learner must be told."""
    for mistake in tomllib.loads((lesson.folder / "mistakes.toml").read_text("utf-8"))["mistake"]:
        code = lesson.solution
        for old, new in mistake["edits"]:
            assert code.count(old) == 1, f"{mistake['name']}: {old!r} must occur once"
            code = code.replace(old, new)
        yield mistake["name"], code, mistake["says"]


class Learner:
    def __init__(self, page):
        self.page = page
        self.editor = page.locator("#editor textarea")
        self.notes = page.locator("#notes")
        self.preview = page.frame_locator("#preview iframe")

    def open(self, slug):
        self.page.goto(f"/workshop/{slug}")
        expect(self.page.locator("#tools li").first).to_be_visible()
        return self

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def check(self, code=None):
        """Press Check, and give the outcome: passed, partial or failed."""
        if code is not None:
            self.editor.fill(code)
        self.page.click("#check")
        return self.page.wait_for_selector("#results[data-outcome]").get_attribute("data-outcome")

    def told(self):
        """The notes on the file, and what the checks had to say."""
        return " ".join(self.page.locator("#notes li, #checks p").all_text_contents())

    def checks(self, state):
        return self.page.locator(f"#checks [data-state={state}] .ws-check-name").all_inner_texts()
