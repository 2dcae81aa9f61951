"""Every demo has the same few files, so that reading one teaches the way around all."""

import pytest

from tests.promises.walk import DEMOS
from webmcp_demos.core.assets import STATIC, TEMPLATES
from webmcp_demos.core.site import tool_routes


@pytest.mark.parametrize("slug", DEMOS)
def test_a_demo_keeps_each_thing_where_the_others_do(slug):
    demo = DEMOS[slug]

    def names(folder):
        return {file.name for file in folder.glob("*.*")}

    assert names(demo.folder) >= {"models.py", "routes.py", "jsonld.py"}
    assert names(STATIC / slug) - {"tools.js", "page.js"} == {"style.css", "icon.svg"}
    assert "page.html" in names(TEMPLATES / slug)
    assert all(route.handler.__module__.endswith(".routes") for route in tool_routes(demo).values())
