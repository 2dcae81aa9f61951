import pytest

from tests.workshop.learner import Learner

WATCH_LESSON_PAGE = """if (window === top) {
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(type, (e) => reportProblem(`${type}: ${e.message ?? e.reason}`));
    }
}"""


@pytest.fixture
def new_learner(new_page):
    """Drafts are wrong on purpose, so only the lesson's own page must be free of errors."""
    pages, errors = [], []

    def new_learner(browser, **options):
        pages.append(page := new_page(browser, **options))
        page.context.expose_function("reportProblem", lambda text: errors.append(text))
        page.context.add_init_script(WATCH_LESSON_PAGE)
        return Learner(page)

    yield new_learner
    for page in pages:
        page.problems[:] = [text for text in page.problems if text.startswith("Request to")]
    assert errors == []


@pytest.fixture
def learner(new_learner, webmcp_browser):
    return new_learner(webmcp_browser)
