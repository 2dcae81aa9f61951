"""The baselines: the least that a page with a tool, and a FastAPI route, can do."""

import socket

import uvicorn
from fastapi import FastAPI
from fastapi.responses import HTMLResponse

PAGE = """<!doctype html>
<title>Floor</title>
<link rel="icon" href="data:,">
<script>
  document.modelContext.registerTool({
    name: "script",
    description: "Fetch the bare route, and change the address if asked to.",
    execute,
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    event.respondWith(execute({ address: event.target.address.value }));
  });
  async function execute({ address }) {
    const result = await (await fetch("/bare")).json();
    if (address) history.pushState(null, "", address);
    return result;
  }
</script>
<form toolname="form" tooldescription="The same." toolautosubmit>
  <input name="address"><button>Send</button>
</form>
"""

app = FastAPI()


@app.get("/")
async def page():
    return HTMLResponse(PAGE)


@app.get("/bare")
async def bare():
    return {"success": True}


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=600)).run([listener])
