"""The page that checks a browser's WebMCP, and says how to get it."""

from pathlib import Path

from ..core.features import Feature
from .routes import routes

feature = Feature(folder=Path(__file__).parent, routes=routes)
