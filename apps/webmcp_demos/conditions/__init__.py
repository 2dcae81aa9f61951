"""Bad conditions that a visitor can switch on in their own sandbox, to test an agent."""

from pathlib import Path

from ..core import members
from ..core.features import Feature
from .effects import apply
from .routes import routes

feature = Feature(
    folder=Path(__file__).parent, routes=routes, around=apply, uses=(members.feature,)
)
