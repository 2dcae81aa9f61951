// The page gives you two tools, login and getOrders,
// and session.user, which is null for a guest.
const context = document.modelContext;

async function update() {
  await context.registerTool(login);
  await context.registerTool(getOrders);
}

async function showTools() {
  const tools = await context.getTools();
  document.querySelector("#tools").textContent = tools
    .map((tool) => tool.name)
    .join(", ");
}

session.addEventListener("change", update);
await update();
