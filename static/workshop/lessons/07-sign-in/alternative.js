document.modelContext.ontoolchange = async () => {
  const line = document.getElementById("tools");
  const tools = await document.modelContext.getTools();
  line.replaceChildren(...tools.map(({ name }) => `[${name}]`));
};

(function offer() {
  const life = new AbortController();
  const next = () => {
    life.abort();
    offer();
  };
  session.addEventListener("change", next, { once: true });
  document.modelContext.registerTool(session.user === null ? login : getOrders, {
    signal: life.signal,
  });
})();
