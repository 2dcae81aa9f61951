const stage = document.querySelector("#stage");
let life;

function follow() {
  life?.abort();
  if (!stage.firstElementChild) return;
  life = new AbortController();
  const execute = () => {
    cart.add(stage.textContent);
    return `Added ${stage.textContent}.`;
  };
  const name = "add_current_product_to_cart";
  document.modelContext.registerTool(
    { name, description: "Buys this product.", execute },
    { signal: life.signal },
  );
}

new MutationObserver(follow).observe(stage, { childList: true });
follow();
