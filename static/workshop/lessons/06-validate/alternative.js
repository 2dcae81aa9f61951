function problems(sku, quantity) {
  const found = {};
  if (!/^(MUG-1|TEA-2|POT-3)$/.test(sku)) found.sku = "Try POT-3, TEA-2 or MUG-1.";
  if (!/^([1-9]|10)$/.test(quantity)) found.Quantity = "One to ten.";
  return Object.keys(found).length ? found : null;
}

document.modelContext.registerTool({
  name: "addToCart",
  description: "Puts a product in the cart.",
  async execute(input) {
    const quantity = String(input.quantity ?? 1);
    const error = problems(input.sku, quantity);
    if (!error) cart.add(input.sku, Number(quantity));
    const text = JSON.stringify({ error });
    return { content: [{ type: "text", text }] };
  },
});
