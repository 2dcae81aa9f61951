const context = document.modelContext;
const answer = document.querySelector("#answer");

document.querySelector("#anyway").onclick = async () => {
  const response = await fetch("api/orders");
  answer.textContent = response.status;
};

await context.registerTool({
  name: "getReviews",
  description: "Gives customers' reviews.",
  annotations: {
    readOnlyHint: true,
    untrustedContentHint: true,
  },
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
    return response.json();
  },
});
