from ..core.results import Result
from ..core.routes import Page, Routes
from ..core.visit import Visit

routes = Routes()

ABOUT = "Checks that this browser can register and call a WebMCP tool, and says what to do if not."


@routes.get("/setup")
def setup(visit: Visit) -> Page[Result]:
    return Page(
        "setup/page.html",
        Result(message=ABOUT),
        context={"origin_trial": bool(visit.site.settings.origin_trial)},
        jsonld={"name": "Set up WebMCP", "description": ABOUT},
    )
