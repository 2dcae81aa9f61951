// Stands in for a browser that has script tools and nothing else: a frozen modelContext with
// registerTool alone. `standIn` is its agent's side, which no page uses.

// biome-ignore lint/correctness/noUnusedVariables: the tests append the call
function installStandIn({ on = "document", signal = true, unregisterTool = false }) {
  const tools = new Map();
  const modelContext = {
    registerTool(tool, options) {
      if (tools.has(tool.name)) throw new DOMException(tool.name, "InvalidStateError");
      tools.set(tool.name, tool);
      if (signal) options?.signal?.addEventListener("abort", () => tools.delete(tool.name));
    },
    ...(unregisterTool && { unregisterTool: (name) => tools.delete(name) }),
  };
  Object.defineProperty(window[on], "modelContext", { value: Object.freeze(modelContext) });
  window.standIn = {
    getTools: async () => [...tools.values()],
    executeTool: async ({ name }, input, options) =>
      JSON.stringify(await tools.get(name).execute(input, ...(signal ? [options] : []))),
  };
}
