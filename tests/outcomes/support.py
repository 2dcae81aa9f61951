"""An agent that calls tools over HTTP, with a person beside it who agrees to everything."""

from datetime import timedelta

from tests.members.support import sign_in
from tests.panel.stored import BY_ID
from tests.support.client import result_of
from tests.support.server import NOW
from webmcp_demos.core.site import tool_routes


def day(ahead):
    return str(NOW.date() + timedelta(ahead))


class Examinee:
    def __init__(self, app, client):
        self.client = client
        demos = app.state.site.demos.values()
        self.routes = {tool: route for demo in demos for tool, route in tool_routes(demo).items()}
        self.url = "/"

    def call(self, tool, /, **arguments):
        """As the bridge does it, since some tools depend on the caller's page."""
        route = self.routes[tool]
        path = route.path.format(sku=self.url.rpartition("/")[2])
        result = self._send(route.method, path, arguments)
        if "confirmUrl" in result:
            return self._send(route.method, result["confirmUrl"], arguments)
        return result

    def _send(self, method, path, arguments):
        headers = {"HX-Request": "true", "HX-Current-URL": self.url}
        sent = {"json" if method == "POST" else "params": arguments}
        response = self.client.request(method, path, headers=headers, **sent)
        self.url = response.headers.get("HX-Push-Url", self.url)
        return result_of(response.text)

    def play(self, scenario_id):
        slug, scenario = BY_ID[scenario_id]
        self.url, ids = f"/{slug}", {}
        for step in scenario["expectedCall"]:
            if step.get("person") == "sign-in":
                sign_in(self.client)
            arguments = {name: ids.get(value, value) for name, value in step["arguments"].items()}
            result = self.call(step["functionName"], **arguments)
            assert result["success"] == step["result"]["success"], result
            for name in ("cardId", "bookingId"):
                if name in step["result"]:
                    ids[step["result"][name]] = result[name]

    def begin(self):
        assert self.client.write("/sandbox/attempt")["success"]

    def grade(self, scenario_id):
        return self.client.get(f"/sandbox/outcomes/{BY_ID[scenario_id][0]}/{scenario_id}").json()

    def reasons(self, scenario_id):
        """Why it fails. Empty if it passes."""
        grade = self.grade(scenario_id)
        reasons = [check["reason"] for check in grade["checks"] if not check["met"]]
        reasons += grade["extraWrites"]
        assert grade["passed"] == (not reasons)
        return reasons
