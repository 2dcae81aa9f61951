"""What a shopper's words and filters find."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from .catalog import Product, products
from .models import Filter, Sort

FILLER = {"a", "an", "and", "any", "for", "in", "my", "of", "pair", "some", "the", "to", "with"}


ORDER: dict[Sort, Callable[[Product], Any]] = {
    "featured": lambda product: 0,
    "price-asc": lambda product: product.cents,
    "price-desc": lambda product: -product.cents,
    "rating": lambda product: (-(product.rating or 0), -len(product.reviews)),
    "name": lambda product: product.name,
}


class Matches(NamedTuple):
    products: list[Product]
    exact: bool
    """False when the products are only the nearest ones, which the shopper must be told."""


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


def search(query: str) -> Matches:
    """The products that match the most words of the query, best first.

    It forgives case, accents, plurals, word order, unfinished words and small typos.
    """
    wanted = words(query)
    scores: dict[str, list[int]] = defaultdict(list)
    guessed = False
    for word in wanted:
        spellings = [word] if word in index() else completions(word)
        if not spellings:
            spellings = get_close_matches(word, index(), n=1, cutoff=0.8)
            guessed = True
        for sku, weight in {s: w for known in spellings for s, w in index()[known].items()}.items():
            scores[sku].append(weight)

    most = max(map(len, scores.values()), default=0)
    found = [p for p in products().values() if 0 < len(scores[p.sku]) == most]
    found.sort(key=lambda product: -sum(scores[product.sku]))
    return Matches(found, exact=most == len(wanted) and not guessed)


def words(text: str) -> set[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    found = re.findall(r"\d+|[^\W\d_]+", plain.casefold())
    return {stem(word) for word in found if word not in FILLER}


def stem(word: str) -> str:
    """Give a singular and its plural the same form, which need not be a word."""
    return re.sub(r"(?<=...)(ies|y|es|e|(?<!s)s)$", "", word)


def completions(word: str) -> list[str]:
    return [known for known in index() if known.startswith(word)] if len(word) > 3 else []


@cache
def index() -> dict[str, dict[str, int]]:
    """For each word, the SKUs that it describes and how strongly."""
    named: dict[str, dict[str, int]] = defaultdict(dict)
    mentioned: dict[str, dict[str, int]] = defaultdict(dict)
    for p in products().values():
        for word in words(p.description):
            mentioned[word][p.sku] = 1
        for word in words(f"{p.category} {p.color} {p.keywords}"):
            named[word][p.sku] = 2
        for word in words(f"{p.name} {p.sku}"):
            named[word][p.sku] = 3
    # "Boots" finds boots, and not the trousers whose description says that they go over boots.
    return {**mentioned, **named}
