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
