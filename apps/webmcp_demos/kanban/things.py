"""The board as outcome checks see it."""

from ..core.sandbox import Sandbox
from ..core.things import Things
from . import store


def things(box: Sandbox) -> list[Things]:
    board = store.board(box)
    columns = [{"columnId": c.id, "title": c.title, "cardCount": c.card_count} for c in board]
    cards = [
        {
            "cardId": card.id,
            "title": card.title,
            "description": card.description,
            "columnId": column.id,
            "column": column.title,
            "position": position,
        }
        for column in board
        for position, card in enumerate(column.cards, 1)
    ]
    return [
        Things("column", columns, "columnId", "title", derived=("cardCount",)),
        Things("card", cards, "cardId", "title", derived=("column", "position")),
    ]
