"""The parts of a request that no schema describes: its address, headers, cookies and framing."""

from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.faults.support import CARD
from tests.support.client import Client

PIECES = [
    *("/", "//", "\\", "?", "&", "#", "%", "%ff", "%00", "%0d%0a", "[", "]", ":", "é", " ", ".."),
    *("http://", "/kanban", "/shop", "/products/", "/flights/results", "page=", "card=", "9" * 30),
]
odd = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
REQUESTS = [
    ("GET", "/kanban"),
    ("GET", "/kanban/cards"),
    ("GET", "/flights/list"),
    ("POST", "/kanban/cards"),
    ("POST", "/shop/checkout"),
    ("POST", "/sandbox/reset"),
]
HEADERS = ["HX-Current-URL", "Referer", "Origin", "Page-Revision", "Idempotency-Key", "Cookie"]
COOKIES = ["webmcp_notice", "webmcp_session", "webmcp_sandbox", "__Host-webmcp_turn"]


@settings(max_examples=400)
@given(
    request=st.sampled_from(REQUESTS),
    tail=st.just("") | odd,
    query=st.dictionaries(st.sampled_from(["back", "confirm"]), odd),
    headers=st.dictionaries(st.sampled_from(HEADERS), odd, max_size=2),
    cookie=st.tuples(st.sampled_from(COOKIES), odd).map("=".join),
    kind=st.sampled_from([{}, {"HX-Request": "true"}, {"Accept": "application/json"}]),
)
def test_no_address_or_header_breaks_the_server_or_leads_away(
    app, request, tail, query, headers, cookie, kind
):
    method, path = request
    sent = {name: value.encode() for name, value in ({"Cookie": cookie} | headers | kind).items()}

    response = Client(app, follow_redirects=False).request(
        method, path + quote(tail, safe="/%"), params=query, headers=sent, data=CARD
    )

    assert response.status_code < 500
    for name in ("Location", "HX-Push-Url", "HX-Replace-Url"):
        target = response.headers.get(name, "/").removeprefix("http://localhost")
        assert target.startswith("/")
        assert not target.startswith(("//", "/\\"))


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        ("multipart/form-data", b"x"),
        ("multipart/form-data; boundary=b", b"x"),
        ("multipart/form-data; boundary=b", b"--b\r\n\r\nx\r\n--b--"),
        ("application/x-www-form-urlencoded", b"a=1&" * 5000),
        ("application/x-www-form-urlencoded", b"columnId=todo&title=caf%E9"),
        ("application/x-www-form-urlencoded", b"columnId=todo&title=caf\xe9"),
        ("application/json", b'{"columnId": "todo", "title": 1e999}'),
        ("text/plain", b"columnId=todo&title=x"),
    ],
)
def test_a_body_that_cannot_be_read_for_certain_is_refused(client, content_type, body):
    before = client.state()
    headers = {"Content-Type": content_type, "Accept": "application/json"}

    answer = client.post("/kanban/cards", content=body, headers=headers).json()

    assert answer.get("code") == "invalid_input"
    assert client.state() == before


def test_a_form_body_may_be_unescaped_utf_8_as_curl_sends_it(client):
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
    body = "columnId=todo&title=Café 買酒".encode()

    answer = client.post("/kanban/cards", content=body, headers=headers).json()

    assert "Café 買酒" in answer["message"]
