"""Whatever a shopper does, in any order, stock is neither oversold nor lost."""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.members.support import sign_in
from tests.support.client import Client
from webmcp_demos.shop.catalog import products

# Stock of 0, 1, 3 and 5, so that it runs out.
SKUS = ["BOOT-24", "KETTLE-09", "SANDAL-08", "TENT-04"]
skus, quantities = st.sampled_from(SKUS), st.integers(-1, 4)


class Shopper(RuleBasedStateMachine):
    def __init__(self, app):
        super().__init__()
        self.client = Client(app)
        sign_in(self.client)
        self.earlier_orders = len(self.client.state()["orders"])
        self.stock = Counter({sku: products()[sku].stock for sku in SKUS})
        self.cart, self.orders = Counter(), []
        self.dialog = None

    @rule(sku=skus, quantity=quantities)
    def add(self, sku, quantity):
        allowed = 0 < quantity <= self.stock[sku] - self.cart[sku]
        assert self.client.write("/shop/cart", sku=sku, quantity=quantity)["success"] == allowed
        if allowed:
            self.cart[sku] += quantity

    @rule(sku=skus, quantity=quantities)
    def update(self, sku, quantity):
        allowed = sku in self.cart and 0 <= quantity <= self.stock[sku]
        result = self.client.write("/shop/cart/update", sku=sku, quantity=quantity)
        assert result["success"] == allowed
        if allowed:
            self.cart[sku] = quantity
            self.cart = +self.cart

    @precondition(lambda self: self.cart)
    @rule()
    def start_checkout(self):
        self.dialog = self.client.write("/shop/checkout")["confirmUrl"], list(self.cart.items())

    @precondition(lambda self: self.dialog)
    @rule()
    def confirm(self):
        """The cart may have changed since the dialog opened, and this may be a second click."""
        url, shown = self.dialog
        allowed = shown == list(self.cart.items())
        assert self.client.write(url)["success"] == allowed
        if allowed:
            self.orders.insert(0, self.cart)
            self.stock -= self.cart
            self.cart, self.dialog = Counter(), (url, None)

    @invariant()
    def the_server_agrees(self):
        state = self.client.state()
        new_orders = state["orders"][: -self.earlier_orders]
        assert counts(state["cart"]) == self.cart
        assert [counts(order["lines"]) for order in new_orders] == self.orders
        for sku in SKUS:
            assert self.client.read(f"/shop/products/{sku}")["stock"] == self.stock[sku]


def counts(lines):
    return Counter({line["sku"]: line["quantity"] for line in lines})


def test_stock_is_conserved(app):
    brief = settings(max_examples=25, stateful_step_count=25)
    run_state_machine_as_test(lambda: Shopper(app), settings=brief)
