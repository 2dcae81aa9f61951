const dialog = document.querySelector("dialog");

// Resolves to true if the person presses Delete.
function ask(question) {
  dialog.querySelector("p").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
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
  inputSchema: {
    type: "object",
    properties: { cardId: { type: "string" } },
    required: ["cardId"],
  },
  execute({ cardId }) {
    const card = board.find(cardId);
    if (!card) return refuse("No card has that cardId.");
    if (dialog.open) return refuse("Busy. Try again.");
    board.remove(cardId);
    return { success: true, message: "Deleted." };
  },
});
