import pytest

from tests.faults.support import Relay, Visitor


@pytest.fixture
def relay(server):
    with Relay(server.port) as relay:
        yield relay


@pytest.fixture
def visitor(own_server):
    with Visitor(own_server) as visitor:
        yield visitor
