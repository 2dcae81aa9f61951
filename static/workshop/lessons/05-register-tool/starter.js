// The page gives you board.add(columnId, title).
// It shows a new card and returns it, with its id.

await document.modelContext.registerTool({
  name: "changeMe",
  description: "Change me.",
  inputSchema: {
    type: "object",
    properties: {},
  },
  execute() {},
});
