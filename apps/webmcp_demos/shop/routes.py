"""Looking around. The routes that buy are in `buying.py`."""

from collections import Counter

from ..core.results import counted
from ..core.routes import Page, Routes
from ..core.visit import Visit
from . import browse, buying, catalog, store, views
from .models import (
    Categories,
    Details,
    Filter,
    Offers,
    OneProduct,
    ReviewPage,
    Reviews,
    Search,
    Shelf,
    Similar,
)

routes = Routes(buying.routes)


@routes.get("/shop", tool="filterProducts")
def filter_products(visit: Visit, asked: Filter) -> Page[Offers]:
    return views.product_list(visit, asked)


@routes.get("/shop/search", tool="searchProducts")
def search_products(visit: Visit, asked: Search) -> Page[Offers]:
    return views.product_list(visit, Filter(query=asked.query, page=asked.page))


@routes.get("/shop/categories", tool="getCategories")
def get_categories(visit: Visit) -> Categories:
    counts = Counter(product.category for product in catalog.products().values())
    visit.touch("categories")
    return Categories(
        message=f"{counted(len(counts), 'category', 'categories')}.",
        categories=[Shelf(id=category, count=count) for category, count in counts.items()],
    )


@routes.get("/shop/product", tool="openProduct")
def open_product(visit: Visit, asked: OneProduct) -> Page[Details]:
    return views.product_page(visit, catalog.find(asked.sku))


@routes.get("/shop/products/{sku}")
def product_page(visit: Visit, asked: ReviewPage) -> Page[Details]:
    return views.product_page(visit, catalog.find(asked.sku), asked.page)


@routes.get("/shop/products/{sku}/similar", tool="getSimilarProducts")
def get_similar_products(visit: Visit, asked: OneProduct) -> Similar:
    product, stock = catalog.find(asked.sku), store.stock(visit.box)
    visit.touch("similar")
    return Similar(
        message=f"Similar to {product.name}.",
        products=[browse.offer(other, stock) for other in catalog.similar_to(product)],
    )


@routes.get("/shop/products/{sku}/reviews", tool="getReviews")
def get_reviews(visit: Visit, asked: ReviewPage) -> Reviews:
    visit.touch("reviews")
    return views.reviews(views.as_reviewed(visit, catalog.find(asked.sku)), asked.page)
