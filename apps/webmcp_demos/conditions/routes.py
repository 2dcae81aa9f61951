from ..core.routes import Routes
from ..core.visit import Visit
from . import store
from .models import Conditions, Wanted

routes = Routes()


@routes.get("/sandbox/conditions")
def get_conditions(visit: Visit) -> Conditions:
    conditions = store.read(visit) or Conditions()
    words = conditions.in_words()
    conditions.message = f"Test conditions: {words}." if words else "No test condition is on."
    return conditions


@routes.post("/sandbox/conditions")
def set_conditions(visit: Visit, wanted: Wanted) -> Conditions:
    store.save(visit.box, wanted)
    return get_conditions(visit)
