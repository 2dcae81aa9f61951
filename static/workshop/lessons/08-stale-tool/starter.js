class ProductView extends HTMLElement {
  connectedCallback() {
    const product = this.getAttribute("product");
    const tool = {
      name: "add_current_product_to_cart",
      description: "Adds the product on show to the cart.",
      execute() {
        cart.add(product);
        return { success: true, message: "Added." };
      },
    };
    document.modelContext
      .registerTool(tool)
      .catch(() => {});
  }
}

customElements.define("product-view", ProductView);
