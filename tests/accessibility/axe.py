"""Runs axe-core on a page as it stands: WCAG 2.2 A and AA, and axe's best practices."""

from axe_playwright_python.base import AXE_SCRIPT

EVERY_RULE = {"rules": {"target-size": {"enabled": True}}}
# A run of every rule is slow, so each other look repeats only those that it can change.
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
LAYOUT_RULES = {"runOnly": ["target-size", "scrollable-region-focusable"]}
PHONE = {"width": 360, "height": 740}

RUN = """async ([within, options]) => {
    // A colour that is on its way from one value to another is neither.
    for (const root of [document, document.querySelector("agent-view")?.shadowRoot]) {
        for (const each of root?.getAnimations() ?? []) {
            if (each instanceof CSSTransition) each.finish();
        }
    }
    const { violations } = await axe.run(within, {
        ...options, resultTypes: ["violations"], preload: false,
    });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


class Auditor:
    """Collects, so that one run of a test names everything that is wrong."""

    def __init__(self, page):
        self.page = page
        self.violations = []

    def check(self, state, *, within="html", phone=False):
        """In light and in dark; with `phone`, at a phone's width too."""
        page = self.page
        for frame in page.frames:
            if not frame.evaluate("'axe' in window"):
                frame.evaluate(AXE_SCRIPT)
        self._run(f"{state}, light", within, EVERY_RULE)
        page.emulate_media(color_scheme="dark")
        self._run(f"{state}, dark", within, COLOUR_RULES)
        page.emulate_media(color_scheme="light")
        if phone:
            wide = page.viewport_size
            page.set_viewport_size(PHONE)
            self._run(f"{state}, on a phone", within, LAYOUT_RULES)
            page.set_viewport_size(wide)

    def _run(self, label, within, options):
        self.violations += [
            f"{label}: {each}" for each in self.page.evaluate(RUN, [within, options])
        ]
