const properties = {
  title: { type: "string", description: "Text." },
  columnId: { description: "Where.", oneOf: [] },
};
for (const id of ["done", "doing", "todo"]) properties.columnId.oneOf.push({ const: id });

const context = document.modelContext ?? navigator.modelContext;
context.registerTool({
  execute: async (input) => `Added ${board.add(input.columnId, input.title).id}.`,
  inputSchema: {
    type: "object",
    required: Object.keys(properties),
    properties,
  },
  description: "Puts a task on the board.",
  name: "addCard",
});
