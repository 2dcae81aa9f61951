import pytest

from tests.support.page_agent import use_polyfill, use_stand_in


@pytest.fixture
def polyfill(person):
    return use_polyfill(person)


@pytest.fixture
def stand_in(person):
    return use_stand_in(person)


@pytest.fixture(params=["polyfill", "stand_in"])
def other(request):
    """An agent in each kind of browser that is not Chrome with WebMCP. Its page is `person`."""
    return request.getfixturevalue(request.param)
