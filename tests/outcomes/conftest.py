import pytest

from tests.outcomes.support import Examinee


@pytest.fixture
def examinee(app, client):
    return Examinee(app, client)
