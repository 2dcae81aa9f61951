"""Tool calls in the browser, on loopback: from `executeTool` until the page has changed."""

from collections import defaultdict
from statistics import mean, median

from . import rig
from .report import against, table
from .workload import CALLS, SIZES, member

WARM_UP = 5


def run(options):
    count, calls = (1, CALLS[-1:]) if options.quick else (20, CALLS)
    sizes = {"Usual": 1} if options.quick else SIZES
    with rig.demos_server() as ours, rig.floor_server() as floor, rig.chromium() as browser:
        bare = _page(browser, floor, {})
        bare.goto("/")
        pages = {
            name: _page(browser, ours.url, member(ours.url, size).cookies)
            for name, size in sizes.items()
        }
        numbers, timed, baselines = range(WARM_UP + 2 * count), {}, defaultdict(list)
        for call in calls:
            inputs = [call.arguments(n) for n in numbers]
            timings = {name: _time_on(page, call, inputs) for name, page in pages.items()}
            timed[f"{call.tool}({', '.join(inputs[0])})"] = timings
            # The least that such a tool can do: fetch, and change the address if this one does.
            tool, moves = kind = timings["Usual"]["kind"]
            least = [{"address": f"?{n}" if moves else ""} for n in numbers]
            baselines[kind].append(_time(bare, tool, least))
            baselines["fetch"].append(_time(bare, None, inputs))

    # One baseline swings by half with what else the cores are doing, so all of a kind are pooled.
    pooled = {
        kind: {way: median(each[way] for each in timings) for way in ("alone", "burst")}
        for kind, timings in baselines.items()
    }
    rows = [_row(name, timings, pooled) for name, timings in timed.items()]
    fetch = f"the bare fetch's {pooled['fetch']['alone']:.1f}"
    table(f"Tool calls, ms: against {fetch}, and larger sandboxes against usual", rows)


def _row(name, timings, baselines):
    usual, fetch = timings["Usual"], baselines["fetch"]
    tool, moves = usual["kind"]
    return {
        "Call": name,
        "Kind": f"{tool}, moves" if moves else tool,
        "Floor": against(baselines[usual["kind"]]["alone"], fetch["alone"]),
        "Usual": against(usual["alone"], fetch["alone"]),
        **{
            size: against(timings[size]["alone"], usual["alone"]) if size in timings else None
            for size in list(SIZES)[1:]
        },
        "Answer ready": against(usual["ready"], fetch["alone"]),
        "In a burst": against(usual["burst"], fetch["burst"]),
        "Requests": usual["requests"],
    }


def _page(browser, url, cookies):
    context = browser.new_context(base_url=url)
    context.add_cookies([{"name": k, "value": v, "url": url} for k, v in cookies.items()])
    context.add_init_script(path=rig.HERE / "calls.js")
    return context.new_page()


def _time_on(page, call, inputs):
    page.goto(call.page, wait_until="networkidle")
    timing = _time(page, call.tool, inputs)
    page.goto("about:blank")
    return timing


def _time(page, tool, inputs):
    """Half of the calls each find the page at rest. The rest follow at once, so pay for drawing."""

    def measure(some, rest):
        return page.evaluate("(args) => timeCalls(...args)", [tool, some, rest, rig.AGENT_VIEW])

    half = (len(inputs) + WARM_UP) // 2
    measure(inputs[:WARM_UP], False)
    alone, burst = measure(inputs[WARM_UP:half], True), measure(inputs[half:], False)
    return {
        "kind": (alone["kind"], alone["moves"]),
        "alone": median(alone["times"]),
        "ready": median(alone["ready"] or [None]),
        "burst": mean(burst["times"]),
        "requests": alone["requests"] / len(alone["times"]),
    }
