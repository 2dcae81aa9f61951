"""Assertions that hold for every tool."""

import json
from contextlib import contextmanager

from tests.support.agent import unwrap

CODES = {
    *("invalid_input", "not_found", "conflict", "sign_in_required"),
    *("cancelled", "limit_reached", "unavailable", "outcome_unknown"),
}


@contextmanager
def about(*subject):
    """One test covers many tools, so a failure has to say which."""
    try:
        yield
    except Exception as error:
        error.add_note(f"While checking {str(subject)[:400]}")
        raise


def well_formed(output, demo):
    """Checks the shape and the budget of what a call returned, and gives the result in it."""
    output = json.loads(output) if isinstance(output, str) else output
    text = json.dumps(output, ensure_ascii=False, separators=(",", ":"))
    assert len(text.encode("utf-16-le")) // 2 <= 1500
    assert ("content" in output) == demo.content_blocks
    result = unwrap(output)
    assert result["message"]
    assert output.get("isError", False) == result.get("isError", False) == (not result["success"])
    assert result["success"] or result["code"] in CODES
    return result


def what_shows(page):
    """The address, the tools and the JSON-LD, all of which a reload must bring again."""
    return page.evaluate(
        """async () => {
            const block = document.querySelector("script[type='application/ld+json']");
            const tools = await document.modelContext.getTools();
            return {
                url: location.href,
                title: document.title,
                described: JSON.parse(block.textContent),
                tools: tools.map(({ name, description }) => [name, description]).sort(),
            };
        }"""
    )


def survives_reload(agent):
    shown = what_shows(agent.page)
    agent.open(agent.page.url)
    assert shown == what_shows(agent.page)
