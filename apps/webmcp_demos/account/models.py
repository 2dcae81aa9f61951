from datetime import date

from ..core.results import Result


class Profile(Result):
    name: str
    email: str
    member_since: date
    order_count: int
    settings_url: str


class SignedOut(Result):
    tools: list[str]
