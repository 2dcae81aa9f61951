const box = document.querySelector("dialog");

const execute = ({ cardId }, call) =>
  new Promise((resolve) => {
    const { title } = board.find(cardId);
    document.getElementById("question").textContent = title;
    box.onsubmit = ({ submitter }) => {
      if (submitter.value !== "confirm") return;
      board.remove(cardId);
      resolve(`${title} is gone.`);
    };
    box.onclose = () => resolve({ ok: false });
    call.signal.addEventListener("abort", () => box.close());
    box.showModal();
  });

document.modelContext.registerTool({
  name: "deleteCard",
  description: "Removes a card, if the person agrees.",
  annotations: { consequentialHint: true, readOnlyHint: false },
  execute,
});
