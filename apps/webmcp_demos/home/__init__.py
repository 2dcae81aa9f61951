"""The gallery, and the routes about a sandbox as a whole."""

from pathlib import Path

from ..core.features import Feature
from .routes import router, routes

feature = Feature(folder=Path(__file__).parent, routes=routes, router=router)
