// The page gives you two tools, login and getOrders,
// and session.user, which is null for a guest.
const context = document.modelContext;
let controller;

async function update() {
  controller?.abort();
  controller = new AbortController();
  const { signal } = controller;
  const tool = session.user ? getOrders : login;
  await context.registerTool(tool, { signal });
}

async function showTools() {
  const tools = await context.getTools();
  document.querySelector("#tools").textContent = tools
    .map((tool) => tool.name)
    .join(", ");
}

context.addEventListener("toolchange", showTools);
session.addEventListener("change", update);
await update();
