from ..core.paging import Paged, window_on
from ..core.results import Result, counted
from ..core.routes import Page, Routes
from ..core.visit import Visit
from . import jsonld, store
from .models import NewMessage, Sent

routes = Routes()

PER_PAGE = 5


@routes.get("/contact")
def contact_page(visit: Visit, asked: Paged) -> Page[Result]:
    window = window_on(store.count(visit.box), asked.page, PER_PAGE)
    messages = list(store.outbox(visit.box, window.skip, window.size))
    return Page(
        "contact/page.html",
        Result(message=f"Your outbox has {counted(window.total, 'message')}."),
        context={"messages": messages, "window": window},
        jsonld=jsonld.contact_page(visit),
    )


@routes.post("/contact/messages", tool="submitContactForm")
def send_message(visit: Visit, new: NewMessage) -> Sent:
    repeated = store.repeat_of(visit.box, new, visit.now)
    ticket_id = repeated or store.send(visit.box, new, visit.now)
    visit.go("/contact")
    visit.redraw("outbox")
    visit.touch(ticket_id)
    news = "That message was already sent" if repeated else "Message sent"
    return Sent(message=f"{news}. The ticket is {ticket_id}.", ticket_id=ticket_id)
