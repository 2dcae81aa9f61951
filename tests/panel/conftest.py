import pytest

from tests.support.page_agent import use_polyfill
from tests.support.panel import Panel


@pytest.fixture
def page(new_page, webmcp_browser):
    return new_page(webmcp_browser, agent_view=True)


@pytest.fixture
def person(new_page, plain_browser):
    return new_page(plain_browser, agent_view=True)


@pytest.fixture
def panel(page):
    return Panel(page)


@pytest.fixture
def polyfill_panel(person):
    use_polyfill(person)
    return Panel(person)


@pytest.fixture(params=["panel", "polyfill_panel"], ids=["native", "polyfill"])
def either(request):
    return request.getfixturevalue(request.param)
