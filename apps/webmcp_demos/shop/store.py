"""What differs from one visitor to the next: the cart, the stock, and one preference."""

from dataclasses import dataclass

from ..core.money import dollars
from ..core.results import Refusal
from ..core.sandbox import Sandbox
from ..core.things import Things
from .catalog import Product, products
from .models import MAX_QUANTITY, CartLine


@dataclass(frozen=True)
class Cart:
    contents: list[tuple[Product, int]]

    @property
    def item_count(self) -> int:
        return sum(quantity for _, quantity in self.contents)

    @property
    def total(self) -> str:
        return dollars(sum(product.cents * quantity for product, quantity in self.contents))

    @property
    def lines(self) -> list[CartLine]:
        return [
            CartLine(sku=product.sku, name=product.name, quantity=quantity, price=product.price)
            for product, quantity in self.contents
        ]


def cart(box: Sandbox) -> Cart:
    rows = box.run("SELECT sku, quantity FROM cart_lines WHERE sandbox = :sandbox ORDER BY id")
    return Cart([(products()[sku], quantity) for sku, quantity in rows])


def in_cart(box: Sandbox, product: Product) -> int:
    query = "SELECT quantity FROM cart_lines WHERE sandbox = :sandbox AND sku = :sku"
    return box.value(query, sku=product.sku) or 0


def stock(box: Sandbox) -> dict[str, int]:
    """How many are left, by SKU. Only an order takes stock; a cart reserves none."""
    rows = box.run("SELECT sku, remaining FROM stock WHERE sandbox = :sandbox")
    return {sku: product.stock for sku, product in products().items()} | dict(rows)


def set_quantity(box: Sandbox, product: Product, quantity: int) -> None:
    if quantity == 0:
        box.run("DELETE FROM cart_lines WHERE sandbox = :sandbox AND sku = :sku", sku=product.sku)
        return
    _check_available(box, product, quantity)
    box.run(
        "INSERT INTO cart_lines (sandbox, sku, quantity) VALUES (:sandbox, :sku, :quantity)"
        " ON CONFLICT DO UPDATE SET quantity = :quantity",
        sku=product.sku,
        quantity=quantity,
    )


def _check_available(box: Sandbox, product: Product, quantity: int) -> None:
    left = stock(box)[product.sku]
    if left == 0:
        advice = "Choose another product."
        raise Refusal("conflict", f"{product.name} is sold out. {advice}", {"sku": advice})
    if quantity > (most := min(left, MAX_QUANTITY)):
        advice = f"Your cart can hold {most} in all, and has {in_cart(box, product)}."
        if left < MAX_QUANTITY:
            message = f"Only {left} of {product.name} in stock. {advice}"
            raise Refusal("conflict", message, {"quantity": advice})
        message = f"The limit is {MAX_QUANTITY} of one product. {advice}"
        raise Refusal("limit_reached", message, {"quantity": advice})


def sell(box: Sandbox, sold: Cart) -> None:
    """Take the cart's contents out of stock, and empty it."""
    left = stock(box)
    for product, quantity in sold.contents:
        _check_available(box, product, quantity)
        box.run(
            "INSERT OR REPLACE INTO stock VALUES (:sandbox, :sku, :remaining)",
            sku=product.sku,
            remaining=left[product.sku] - quantity,
        )
    box.run("DELETE FROM cart_lines WHERE sandbox = :sandbox")


def asks_before_adding(box: Sandbox) -> bool:
    return bool(box.value("SELECT ask_before_adding FROM shop_settings WHERE sandbox = :sandbox"))


def ask_before_adding(box: Sandbox, ask: bool) -> None:
    box.run("INSERT OR REPLACE INTO shop_settings VALUES (:sandbox, :ask)", ask=ask)


def things(box: Sandbox) -> list[Things]:
    asks = {"setting": "Ask before adding to my cart", "value": asks_before_adding(box)}
    return [
        Things("cart item", [line.as_json() for line in cart(box).lines], "sku", "name"),
        Things("setting", [asks], "setting", "setting"),
    ]
