"""The Agent view's markup, the source that it shows, and the scenarios that it plays."""

from pathlib import Path

from ..core.features import Feature
from ..core.routes import Routes
from .routes import router

feature = Feature(folder=Path(__file__).parent, routes=Routes(), router=router)
