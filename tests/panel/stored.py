"""Every demo's scenarios, by demo and by id."""

from importlib import import_module

from tests.support.server import NOW
from webmcp_demos.app import PACKAGES
from webmcp_demos.core.features import Demo
from webmcp_demos.panel import scenarios

FEATURES = [import_module(f"webmcp_demos.{name}").feature for name in PACKAGES]
STORED = {
    demo.slug: stored
    for demo in FEATURES
    if isinstance(demo, Demo) and (stored := scenarios.load(demo, NOW.date()))
}
BY_ID = {scenario["id"]: (slug, scenario) for slug in STORED for scenario in STORED[slug]}
