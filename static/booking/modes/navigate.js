// ?mode=navigate needs no script in order to work. But nothing in a plain POST says who sent it,
// and the server should draw a refused person's values again, and not a refused agent's.

document.addEventListener("submit", ({ target: form, agentInvoked }) => {
  if (!(form instanceof HTMLFormElement && form.id === "booking-form")) return;
  form.action = `/booking?mode=navigate${agentInvoked ? "&by=agent" : ""}`;
  // Back would bring this page again with the agent's values still in it.
  if (agentInvoked) {
    form.autocomplete = "off";
    addEventListener("pageshow", () => form.reset(), { once: true });
  }
});
