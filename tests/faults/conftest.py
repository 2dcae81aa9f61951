import pytest

from tests.faults.support import Relay


@pytest.fixture
def relay(server):
    with Relay(server.port) as relay:
        yield relay
