from datetime import date, time
from decimal import Decimal
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import Field

from webmcp_demos.core.cleaning import Email, Id, Paragraphs
from webmcp_demos.core.inputs import Input, from_pairs
from webmcp_demos.core.results import Refusal


class Everything(Input):
    line: str | None = Field(None, max_length=10)
    text: Paragraphs | None = None
    id: Id | None = None
    email: Email | None = None
    count: int = Field(1, ge=0, le=99)
    price: Decimal | None = None
    flag: bool | None = None
    day: date | None = None
    at: time | None = None
    sort: Literal["price-low", "name"] | None = None
    tags: list[Id] | None = None


def read(name, value):
    return getattr(Everything.parse({name: value}, {}), name)


UNDERSTOOD = [
    ("line", "a b", [" a  b ", "a\nb", "\u200ba b\u3000"]),
    ("line", "2027", [2027]),
    ("line", "é👩‍🍳", ["e\u0301👩‍🍳"]),
    ("line", None, [None, "", " \u200b"]),
    ("text", "a\n\nb", ["a\r\n\r\nb\n"]),
    ("text", "", ["", " "]),
    ("id", "shoe-42", ["SHOE-42", " ｓｈｏｅ－４２ "]),
    ("email", "Ada@example.com", [" Ada@EXAMPLE.com", "Ａda＠example.com"]),
    ("count", 2, [2, 2.0, "2", " 2 ", "２", "٢", "+2", "02"]),
    ("count", 1, [None, ""]),
    ("price", Decimal("49.9"), [49.9, "49.90", "$49.90", "49.9 USD", "４９．９"]),
    ("flag", True, [True, "TRUE", "on", 1]),
    ("flag", False, [False, "false", "no", 0]),
    ("day", date(2027, 3, 4), ["2027-3-4", "2027/03/04", "4 March 2027", "Mar 4th, 2027"]),
    ("day", date(2027, 3, 4), ["２０２７－０３－０４", "2027年3月4日"]),
    ("at", time(19, 30), ["19:30", "19:30:00", "7:30 PM", "7.30p.m.", "19h30", "１９：３０"]),
    ("sort", "price-low", ["Price low", "PRICE_LOW"]),
    ("tags", ["a", "b"], [["A", "b"], "a, b"]),
]

REFUSED = {
    "line": ["x" * 11, "a\x00b", True, ["a"], {"a": 1}],
    "email": ["ada", "ada@", "a b@example.com", "a@example.com\nBcc: b@example.com"],
    "count": [
        *(1.5, True, -1, 100, [2], 1e30),
        *("1,000", "1.000", "1_0", "two", "2²", "①0", "9" * 5000),
    ],
    "price": ["1,000", "1.005", "NaN", "€5", True],
    "flag": ["maybe", 2, []],
    "day": ["03/04/2027", "2027-02-30", "tomorrow", "2027-03-04T00:00:00Z", 20270304, "4 Mar 27"],
    "at": ["25:00", "19:3", "19:30Z", "19:30:15", 7],
    "sort": ["cheap", ["name"]],
    "tags": [{"a": 1}, [["a"]]],
    "surprise": [1, None],
}


@pytest.mark.parametrize(("name", "meant", "spellings"), UNDERSTOOD)
def test_a_certain_meaning_is_understood(name, meant, spellings):
    assert [read(name, spelling) for spelling in spellings] == [meant] * len(spellings)


@pytest.mark.parametrize("name", REFUSED)
def test_the_rest_is_refused_by_name(name):
    for value in REFUSED[name]:
        with pytest.raises(Refusal) as refused:
            pytest.fail(f"{value!r} was read as {read(name, value)!r}")
        assert [error.field for error in refused.value.result.errors] == [name]


def test_a_name_given_twice_is_not_read_as_either():
    with pytest.raises(Refusal, match="count"):
        Everything.parse(from_pairs([("count", "1"), ("count", "2")]), {})


def test_the_body_cannot_overrule_the_path():
    with pytest.raises(Refusal, match="id: Unknown parameter"):
        Everything.parse({"id": "other"}, {"id": "this"})


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
)


@given(st.dictionaries(st.sampled_from(Everything.parameters()) | st.text(min_size=1), anything))
def test_any_input_is_read_or_refused_within_budget(sent):
    try:
        assert isinstance(Everything.parse(sent, {}), Everything)
    except Refusal as refusal:
        assert refusal.result.errors
        assert len(refusal.result.model_dump_json().encode("utf-16-le")) // 2 <= 1500
