// The page gives you board.add(columnId, title).
// It shows a new card and returns it, with its id.

await document.modelContext.registerTool({
  name: "addCard",
  description: "Adds a card to a column of the board.",
  inputSchema: {
    type: "object",
    properties: {
      columnId: {
        type: "string",
        enum: ["todo", "doing", "done"],
        description: "The column to add the card to.",
      },
      title: {
        type: "string",
        description: "What the card says.",
      },
    },
    required: ["columnId", "title"],
  },
  execute({ columnId, title }) {
    const card = board.add(columnId, title);
    return { success: true, cardId: card.id };
  },
});
