import re
import unicodedata
from collections.abc import Iterator
from itertools import count

from ..core.results import Refusal, quoted
from ..core.sandbox import Sandbox
from ..core.things import Things
from .models import Card, Column, FullColumn

MAX_COLUMNS = 50
MAX_CARDS = 2000

CARD_FIELDS = "id, column_id, title, nullif(description, '') AS description"
IN_COLUMN = "sandbox = :sandbox AND column_id = :column_id"


def seed(box: Sandbox) -> None:
    for column_id, title in [("todo", "To do"), ("doing", "Doing"), ("done", "Done")]:
        _insert_column(box, column_id, title)
    add_card(box, "todo", "Fix the bike light", "It flickers on cobbles.")
    add_card(box, "todo", "Return the library books", "")
    add_card(box, "doing", "Paint the hallway", "One more coat, in the pale green.")
    add_card(box, "done", "Repot the fig tree", "")


def columns(box: Sandbox) -> list[Column]:
    rows = box.run(
        "SELECT id, title, (SELECT count(*) FROM cards WHERE sandbox = :sandbox"
        " AND column_id = columns.id) AS card_count FROM columns WHERE sandbox = :sandbox"
        " ORDER BY rank"
    )
    return [Column(**row) for row in rows]


def cards(box: Sandbox, column_id: str) -> Iterator[Card]:
    select = f"SELECT {CARD_FIELDS} FROM cards WHERE {IN_COLUMN} ORDER BY rank"
    return (Card(**row) for row in box.run(select, column_id=column_id))


def board(box: Sandbox) -> list[FullColumn]:
    return [FullColumn(**dict(each), cards=list(cards(box, each.id))) for each in columns(box)]


def search(box: Sandbox, within: list[Column], query: str) -> list[str]:
    """The ids of the cards with every word. SQLite's LIKE would ignore case in ASCII alone."""
    select = f"SELECT id, title || ' ' || description FROM cards WHERE {IN_COLUMN} ORDER BY rank"
    found = [
        (card_id, _folded(text))
        for column in within
        for card_id, text in box.run(select, column_id=column.id)
    ]
    for word in _folded(query).split():
        found = [(card_id, text) for card_id, text in found if word in text]
    return [card_id for card_id, _ in found]


def column(box: Sandbox, name: str) -> Column:
    """By id, or else by title, which agents often send in its place."""
    known = columns(box)
    if found := next((each for each in known if each.id == name), _titled(known, name)):
        return found
    ids = ", ".join(each.id for each in known[:8]) + (" and more" if len(known) > 8 else "")
    advice = f"Use one of: {ids}." if known else "Add a column first."
    message = f"No column {quoted(name)}. Columns: {ids or 'none'}."
    raise Refusal("invalid_input", message, {"columnId": advice})


def card(box: Sandbox, card_id: str) -> Card:
    select = f"SELECT {CARD_FIELDS} FROM cards WHERE sandbox = :sandbox AND id = :id"
    if row := box.row(select, id=card_id):
        return Card(**row)
    advice = "Use an id from listCards."
    raise Refusal("not_found", f"No card {quoted(card_id)}. {advice}", {"cardId": advice})


def column_titled(box: Sandbox, title: str) -> Column | None:
    return _titled(columns(box), title)


def add_column(box: Sandbox, title: str) -> Column:
    taken = {each.id for each in columns(box)}
    if len(taken) >= MAX_COLUMNS:
        raise Refusal("limit_reached", f"A board holds {MAX_COLUMNS} columns. Delete one first.")
    plain = unicodedata.normalize("NFKD", title.casefold()).encode("ascii", "ignore").decode()
    slug = "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", "")))[:32].rstrip("-") or "column"
    ids = (slug if number == 1 else f"{slug}-{number}" for number in count(1))
    column_id = next(each for each in ids if each not in taken)
    _insert_column(box, column_id, title)
    return Column(id=column_id, title=title, card_count=0)


def rename_column(box: Sandbox, column_id: str, title: str) -> None:
    if (other := column_titled(box, title)) and other.id != column_id:
        message = f"The column {other.id} is already called {quoted(other.title)}."
        raise Refusal("conflict", message, {"title": "Choose another title."})
    update = "UPDATE columns SET title = :title WHERE sandbox = :sandbox AND id = :id"
    box.run(update, id=column_id, title=title)


def delete_column(box: Sandbox, column_id: str) -> None:
    box.run("DELETE FROM columns WHERE sandbox = :sandbox AND id = :id", id=column_id)


def add_card(box: Sandbox, column_id: str, title: str, description: str) -> Card:
    if box.value("SELECT count(*) FROM cards WHERE sandbox = :sandbox") >= MAX_CARDS:
        raise Refusal("limit_reached", f"A board holds {MAX_CARDS:,} cards. Delete one first.")
    card_id = f"card-{box.next_number('card')}"
    box.run(
        "INSERT INTO cards VALUES (:sandbox, :id, :column_id, :rank, :title, :description)",
        id=card_id,
        column_id=column_id,
        rank=_rank_after_last(box, column_id),
        title=title,
        description=description,
    )
    return card(box, card_id)


def update_card(box: Sandbox, card_id: str, title: str | None, description: str | None) -> Card:
    box.run(
        "UPDATE cards SET title = coalesce(:title, title),"
        " description = coalesce(:description, description) WHERE sandbox = :sandbox AND id = :id",
        id=card_id,
        title=title,
        description=description,
    )
    return card(box, card_id)


def move_card(box: Sandbox, card_id: str, column_id: str, position: int) -> str | None:
    """Returns the id of the card that now follows it."""
    follower = box.row(
        f"SELECT id, rank FROM cards WHERE {IN_COLUMN} AND id != :id"
        " ORDER BY rank LIMIT 1 OFFSET :position - 1",
        id=card_id,
        column_id=column_id,
        position=position,
    )
    rank = follower["rank"] - 1 if follower else _rank_after_last(box, column_id)
    if follower:
        make_room = f"UPDATE cards SET rank = rank - 1 WHERE {IN_COLUMN} AND rank <= :rank"
        box.run(make_room, column_id=column_id, rank=rank)
    box.run(
        "UPDATE cards SET column_id = :column_id, rank = :rank"
        " WHERE sandbox = :sandbox AND id = :id",
        id=card_id,
        column_id=column_id,
        rank=rank,
    )
    return str(follower["id"]) if follower else None


def delete_card(box: Sandbox, card_id: str) -> None:
    box.run("DELETE FROM cards WHERE sandbox = :sandbox AND id = :id", id=card_id)


def things(box: Sandbox) -> list[Things]:
    whole = board(box)
    lanes = [{"columnId": c.id, "title": c.title, "cardCount": c.card_count} for c in whole]
    placed = [
        {
            "cardId": card.id,
            "title": card.title,
            "description": card.description,
            "columnId": column.id,
            "column": column.title,
            "position": position,
        }
        for column in whole
        for position, card in enumerate(column.cards, 1)
    ]
    return [
        Things("column", lanes, "columnId", "title", derived=("cardCount",)),
        Things("card", placed, "cardId", "title", derived=("column", "position")),
    ]


def _insert_column(box: Sandbox, column_id: str, title: str) -> None:
    insert = "INSERT INTO columns VALUES (:sandbox, :id, :rank, :title)"
    box.run(insert, id=column_id, rank=box.next_number("column"), title=title)


def _rank_after_last(box: Sandbox, column_id: str) -> int:
    last = box.value(f"SELECT max(rank) FROM cards WHERE {IN_COLUMN}", column_id=column_id)
    return int(last or 0) + 1


def _titled(known: list[Column], title: str) -> Column | None:
    return next((each for each in known if _folded(each.title) == _folded(title)), None)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
