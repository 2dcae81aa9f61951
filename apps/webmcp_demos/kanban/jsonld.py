from collections.abc import Sequence

from ..core.jsonld import Thing, action
from ..core.visit import Visit
from .models import Column


def board(visit: Visit, columns: Sequence[Column]) -> Thing:
    return {
        "@type": "ItemList",
        "name": "Tackboard",
        "numberOfItems": len(columns),
        "itemListElement": [
            {
                "@type": "ItemList",
                "identifier": column.id,
                "name": column.title,
                "numberOfItems": column.card_count,
            }
            for column in columns
        ],
        "potentialAction": [
            action(visit, "SearchAction", "GET", "/kanban/cards"),
            action(visit, "AddAction", "POST", "/kanban/cards"),
        ],
    }
