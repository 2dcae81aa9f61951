from ..core.jsonld import Thing, action
from ..core.visit import Visit
from .catalog import Product, Review


def product_list(visit: Visit, name: str, shown: list[Product], stock: dict[str, int]) -> Thing:
    return {
        "@type": "ItemList",
        "name": name,
        "numberOfItems": len(shown),
        "itemListElement": [
            {"@type": "ListItem", "position": position, "item": _product(visit, product, stock)}
            for position, product in enumerate(shown, start=1)
        ],
        "potentialAction": actions(visit),
    }


def product_page(
    visit: Visit, product: Product, reviews: list[Review], stock: dict[str, int]
) -> Thing:
    thing = _product(visit, product, stock) | {
        "description": product.description,
        "category": product.category,
        "color": product.color,
        "potentialAction": actions(visit, sku=product.sku),
    }
    if product.reviews:
        rating = {"ratingValue": product.rating, "reviewCount": len(product.reviews)}
        thing["aggregateRating"] = {"@type": "AggregateRating", **rating}
        thing["review"] = [_review(review) for review in reviews]
    return thing


def actions(visit: Visit, **defaults: object) -> list[Thing]:
    return [
        action(visit, "SearchAction", "GET", "/shop/search"),
        action(visit, "AddAction", "POST", "/shop/cart", **defaults),
    ]


def _product(visit: Visit, product: Product, stock: dict[str, int]) -> Thing:
    availability = "InStock" if stock[product.sku] else "OutOfStock"
    return {
        "@type": "Product",
        "name": product.name,
        "sku": product.sku,
        "url": visit.absolute(product.url),
        "offers": {
            "@type": "Offer",
            "price": f"{product.cents // 100}.{product.cents % 100:02}",
            "priceCurrency": "USD",
            "availability": f"https://schema.org/{availability}",
        },
    }


def _review(review: Review) -> Thing:
    return {
        "@type": "Review",
        "author": {"@type": "Person", "name": review.author},
        "reviewRating": {"@type": "Rating", "ratingValue": review.rating},
        "reviewBody": review.text,
    }
