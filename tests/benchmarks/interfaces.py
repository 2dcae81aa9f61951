"""The server's share: each action through each interface, over HTTP with no browser."""

from functools import partial
from statistics import median
from time import perf_counter

from . import rig
from .report import table
from .visitor import HEADERS, Visitor
from .workload import CALLS, SIZES, member


def run(options):
    count = 1 if options.quick else 9
    sizes = {"Usual": 10} if options.quick else {name: SIZES[name] for name in ("Usual", "Limits")}
    with rig.demos_server() as ours, rig.floor_server() as floor:
        bare = Visitor(floor)
        baseline = _time(lambda n: bare.send("JSON", "GET", "/bare"), range(20 * count))
        for name, size in sizes.items():
            visitor = member(ours.url, size)
            rows = [_row(visitor, call, count) for call in CALLS]
            table(f"Interfaces, ms: {name.lower()}; the bare route takes {baseline:.2f}", rows)


def _row(visitor, call, count):
    """A page's figure includes the redirect that follows a write."""
    row = {"Action": call.tool}
    for turn, interface in enumerate(HEADERS):
        numbers = range(turn * count, (turn + 1) * count)
        row[interface] = _time(partial(call.send, visitor, interface), numbers)
    return row


def _time(send, numbers):
    times = []
    for n in numbers:
        start = perf_counter()
        send(n)
        times.append((perf_counter() - start) * 1000)
    return median(times)
