function offer(name, path, annotations) {
  async function execute() {
    const response = await fetch(path);
    const body = await response.json();
    return response.ok ? body : { error: body.message };
  }
  const description = `Reads ${path}.`;
  const tool = { name, description, annotations, execute };
  document.modelContext.registerTool(tool);
}

offer("getReviews", "api/reviews", { untrustedContentHint: true });
signedIn.then(() => offer("get_orders", "api/orders"));

addEventListener("click", async ({ target }) => {
  if (target.id !== "anyway") return;
  const { status } = await fetch(new Request("./api/orders"));
  document.getElementById("answer").textContent = `HTTP ${status}`;
});
