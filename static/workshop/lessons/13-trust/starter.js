const context = document.modelContext;
const answer = document.querySelector("#answer");

document.querySelector("#anyway").onclick = async () => {
  answer.textContent = "Nobody has asked it.";
};

await context.registerTool({
  name: "getReviews",
  description: "Gives customers' reviews.",
  annotations: { readOnlyHint: true },
  async execute() {
    const response = await fetch("api/reviews");
    return response.json();
  },
});

// The page resolves this promise at sign-in.
await signedIn;

await context.registerTool({
  name: "get_orders",
  description: "Lists the member's orders.",
  annotations: { readOnlyHint: true },
  async execute() {
    const response = await fetch("api/orders");
    const result = await response.json();
    return { success: true, orders: result.orders ?? [] };
  },
});
