from ..core.paging import Paged
from ..core.results import Result, counted
from ..core.routes import Page, Routes
from ..core.visit import Visit
from . import jsonld, store
from .models import NewMessage, Sent

routes = Routes()

PER_PAGE = 5


@routes.get("/contact")
def contact_page(visit: Visit, asked: Paged) -> Page[Result]:
    total = store.count(visit.box)
    pages = max(1, -(-total // PER_PAGE))
    page = min(asked.page, pages)
    messages = list(store.outbox(visit.box, (page - 1) * PER_PAGE, PER_PAGE))
    return Page(
        "contact/page.html",
        Result(message=f"Your outbox has {counted(total, 'message')}."),
        context={"messages": messages, "total": total, "page": page, "pages": pages},
        jsonld=jsonld.contact_page(visit),
    )


@routes.post("/contact/messages", tool="submitContactForm")
def send_message(visit: Visit, new: NewMessage) -> Sent:
    repeated = store.repeat_of(visit.box, new, visit.now)
    ticket_id = repeated or store.send(visit.box, new, visit.now)
    visit.go("/contact")
    visit.touch(ticket_id)
    news = "That message was already sent" if repeated else "Message sent"
    return Sent(message=f"{news}. The ticket is {ticket_id}.", ticket_id=ticket_id)
