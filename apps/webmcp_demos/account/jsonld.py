"""Only what the page shows: nothing personal for a guest, and one page of a member's orders."""

from ..core.jsonld import Thing, action
from ..core.members import Member, Order
from ..core.visit import Visit


def guest_page(visit: Visit) -> Thing:
    target = {"@type": "EntryPoint", "urlTemplate": visit.absolute("/sign-in?next=/account")}
    sign_in = {"@type": "Action", "name": "login", "target": target | {"httpMethod": "GET"}}
    return {"name": "Latchkey Club", "potentialAction": [sign_in]}


def orders_page(visit: Visit, member: Member, orders: list[Order], total: int) -> Thing:
    listed = {"@type": "ItemList", "numberOfItems": total}
    return _member_page(visit, member) | {
        "about": listed | {"itemListElement": [_order(order) for order in orders]}
    }


def settings_page(visit: Visit, member: Member) -> Thing:
    page = _member_page(visit, member)
    page["potentialAction"].append(action(visit, "DeleteAction", "POST", "/account/delete"))
    return page


def _member_page(visit: Visit, member: Member) -> Thing:
    return {
        "@type": "ProfilePage",
        "name": "Your Latchkey Club account",
        "mainEntity": {"@type": "Person", "name": member.name, "email": member.email},
        "potentialAction": [
            action(visit, "ViewAction", "GET", "/account/orders"),
            action(visit, "Action", "POST", "/account/logout"),
        ],
    }


def _order(order: Order) -> Thing:
    return {
        "@type": "Order",
        "orderNumber": order.order_id,
        "orderDate": order.placed_at.date().isoformat(),
    }
