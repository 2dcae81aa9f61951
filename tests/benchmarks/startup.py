"""From the command to the first page served, with a new data folder."""

import subprocess
import sys
from statistics import median
from time import perf_counter

from . import rig
from .report import against, table
from .visitor import Visitor


def run(options):
    rounds = [(_imports(), _first_page()) for _ in range(1 if options.quick else 9)]
    imports, page = (median(times) * 1000 for times in zip(*rounds, strict=True))
    row = {"Importing FastAPI, Jinja2 and uvicorn": imports, "First page": against(page, imports)}
    table("Starting, ms", [row])


def _imports():
    start = perf_counter()
    # Leaving at once, since the server's time has no shutdown in it either.
    code = "import fastapi, jinja2, uvicorn, os; os._exit(0)"
    subprocess.run([sys.executable, "-c", code], check=True)
    return perf_counter() - start


def _first_page():
    start = perf_counter()
    with rig.demos_server() as server:
        Visitor(server.url).send("page", "GET", "/")
        return perf_counter() - start
