// Opens and closes the sign-in dialog for a person. Without this, the link leads to a page.

document.addEventListener("click", (event) => {
  const control = event.target instanceof Element && event.target.closest("[data-sign-in]");
  const dialog = document.getElementById("sign-in");
  if (!control || !(dialog instanceof HTMLDialogElement)) return;
  event.preventDefault();
  if (control.matches("[data-sign-in=open]")) dialog.showModal();
  else dialog.close();
});

// A typed password must not wait in a closed dialog. `close` does not bubble, hence the capture.
document.addEventListener(
  "close",
  ({ target }) => {
    if (!(target instanceof HTMLDialogElement) || target.id !== "sign-in") return;
    target.querySelector("form")?.reset();
    for (const error of target.querySelectorAll(".field-error")) error.remove();
    for (const field of target.querySelectorAll("input")) field.ariaInvalid = null;
  },
  { capture: true },
);

// For opening in a new tab. A link outside the part that was redrawn still names the last view.
document.addEventListener("webmcp:response", () => {
  for (const link of document.querySelectorAll("a[data-sign-in=open]")) {
    const next = location.pathname + location.search;
    link.setAttribute("href", `/sign-in?${new URLSearchParams({ next })}`);
  }
});
