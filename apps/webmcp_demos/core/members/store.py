"""A sandbox's members. Each sandbox has its own, so that deleting one affects nobody else."""

from ..sandbox import Sandbox
from .models import Member


def add(box: Sandbox, member: Member, password_hash: str) -> None:
    box.run(
        "INSERT INTO members VALUES (:sandbox, :email, :name, :member_since, :password_hash)",
        password_hash=password_hash,
        **member.model_dump(mode="json", by_alias=False),
    )


def find(box: Sandbox, email: str) -> Member | None:
    row = box.row("SELECT * FROM members WHERE sandbox = :sandbox AND email = :email", email=email)
    return Member(**row) if row else None


def password_hash(box: Sandbox, email: str) -> str | None:
    found: str | None = box.value(
        "SELECT password_hash FROM members WHERE sandbox = :sandbox AND email = :email", email=email
    )
    return found


def delete(box: Sandbox, member: Member) -> None:
    """Their session and their orders go with them."""
    box.run("DELETE FROM members WHERE sandbox = :sandbox AND email = :email", email=member.email)
