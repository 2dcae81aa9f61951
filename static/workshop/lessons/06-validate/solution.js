const SKUS = ["MUG-1", "TEA-2", "POT-3"];

function refuse(message) {
  return { success: false, isError: true, message };
}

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
  execute({ sku, quantity = 1 }) {
    if (!SKUS.includes(sku)) {
      return refuse(
        `sku must be one of ${SKUS.join(", ")}.`,
      );
    }
    const inRange = quantity >= 1 && quantity <= 10;
    if (!Number.isInteger(quantity) || !inRange) {
      return refuse(
        "quantity must be an integer, 1 to 10.",
      );
    }
    cart.add(sku, quantity);
    return { success: true, message: "Added." };
  },
});
