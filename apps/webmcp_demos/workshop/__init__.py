"""The workshop: lessons whose exercises are checked by the learner's own browser."""

from pathlib import Path

from ..core.features import Feature
from .practice import router
from .routes import routes

feature = Feature(folder=Path(__file__).parent, routes=routes, router=router)
