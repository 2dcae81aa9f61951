const SKUS = ["MUG-1", "TEA-2", "POT-3"];

await document.modelContext.registerTool({
  name: "addToCart",
  description: "Adds a product to the cart.",
  inputSchema: {
    type: "object",
    properties: {
      sku: { type: "string", enum: SKUS },
      quantity: {
        type: "integer",
        minimum: 1,
        maximum: 10,
        default: 1,
      },
    },
    required: ["sku"],
  },
  execute({ sku, quantity }) {
    cart.add(sku, quantity);
    return { success: true, message: "Added." };
  },
});
