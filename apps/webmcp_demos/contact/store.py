from collections.abc import Iterator
from datetime import datetime, timedelta

from ..core.results import Refusal
from ..core.sandbox import Sandbox
from ..core.things import Things
from .models import Message, NewMessage

MAX_MESSAGES = 1000
REPEAT_WINDOW = timedelta(minutes=10)


def count(box: Sandbox) -> int:
    return int(box.value("SELECT count(*) FROM messages WHERE sandbox = :sandbox"))


def outbox(box: Sandbox, skip: int = 0, most: int = MAX_MESSAGES) -> Iterator[Message]:
    """Newest first."""
    rows = box.run(
        "SELECT 'ticket-' || number AS ticket_id, * FROM messages WHERE sandbox = :sandbox"
        " ORDER BY number DESC LIMIT :most OFFSET :skip",
        skip=skip,
        most=most,
    )
    return (Message(**row) for row in rows)


def repeat_of(box: Sandbox, new: NewMessage, now: datetime) -> str | None:
    """The latest ticket, if it is for this same message: an agent that hears nothing retries."""
    for last in outbox(box, most=1):
        same = all(getattr(last, name) == value for name, value in new)
        if same and now - last.sent_at < REPEAT_WINDOW:
            return last.ticket_id
    return None


def send(box: Sandbox, new: NewMessage, now: datetime) -> str:
    if count(box) >= MAX_MESSAGES:
        advice = "Reset the sandbox to send more."
        raise Refusal("limit_reached", f"The outbox holds {MAX_MESSAGES:,} messages. {advice}")
    number = box.next_number("ticket")
    box.run(
        "INSERT INTO messages VALUES (:sandbox, :number, :name, :email, :topic, :message, :now)",
        number=number,
        now=now.isoformat(timespec="seconds"),
        **dict(new),
    )
    return f"ticket-{number}"


def things(box: Sandbox) -> list[Things]:
    return [Things("message", [each.as_json() for each in outbox(box)], "ticketId", "message")]
