"""The catalog as a shopper narrows it down."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from .catalog import Product, products
from .models import Filter, Offer, Sort
from .search import Matches, search

ORDER: dict[Sort, Callable[[Product], Any]] = {
    "featured": lambda product: 0,
    "price-asc": lambda product: product.cents,
    "price-desc": lambda product: -product.cents,
    "rating": lambda product: (-(product.rating or 0), -len(product.reviews)),
    "name": lambda product: product.name,
}


def matching(asked: Filter, stock: dict[str, int]) -> Matches:
    found, exact = search(asked.query) if asked.query else (list(products().values()), True)
    kept = [
        product
        for product in found
        if asked.category in (None, product.category)
        and (asked.min_price is None or product.cents >= asked.min_price * 100)
        and (asked.max_price is None or product.cents <= asked.max_price * 100)
        and (stock[product.sku] or not asked.in_stock)
    ]
    return Matches(sorted(kept, key=ORDER[asked.sort]), exact)


def address(asked: Filter, **changes: object) -> str:
    """The one URL of a filter, with no blank or default values in it."""
    values = asked.model_copy(update=changes).model_dump(mode="json", exclude_defaults=True)
    query = urlencode({name: "true" if value is True else value for name, value in values.items()})
    return f"/shop?{query}" if query else "/shop"


def offer(product: Product, stock: dict[str, int]) -> Offer:
    return Offer(sku=product.sku, name=product.name, price=product.price, stock=stock[product.sku])
