const dialog = document.querySelector("dialog");

// Resolves to true if the person presses Delete.
function ask(question, signal) {
  dialog.querySelector("p").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  signal.onabort = () => dialog.close();
  return new Promise((resolve) => {
    dialog.onclose = () =>
      resolve(dialog.returnValue === "confirm");
  });
}

function refuse(message) {
  return { success: false, isError: true, message };
}

await document.modelContext.registerTool({
  name: "deleteCard",
  description: "Deletes a card for good.",
  annotations: { consequentialHint: true },
  inputSchema: {
    type: "object",
    properties: { cardId: { type: "string" } },
    required: ["cardId"],
  },
  async execute({ cardId }, { signal }) {
    const card = board.find(cardId);
    if (!card) return refuse("No card has that cardId.");
    if (dialog.open) return refuse("Busy. Try again.");
    const yes = await ask(`Delete ${card.title}?`, signal);
    if (!yes) return refuse("The person said no.");
    board.remove(cardId);
    return { success: true, message: "Deleted." };
  },
});
