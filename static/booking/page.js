// Choosing a free time on the board copies it into the booking form.

document.addEventListener("click", ({ target }) => {
  const slot = target instanceof Element && target.closest(".slot");
  if (!(slot instanceof HTMLElement)) return;
  document.getElementById("name")?.focus();
  for (const name of ["date", "time", "guests"]) {
    const field = /** @type {HTMLInputElement} */ (document.getElementById(name));
    field.value = String(slot.dataset[name]);
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }
});

// The board's day is not in the address, so a redrawn page would otherwise go back to today.
document.addEventListener("webmcp:request", ({ detail }) => {
  detail.headers["Board-Party"] = document.getElementById("board")?.dataset.party ?? "";
});
