// ?mode=navigate needs no script in order to work. But the next page should hold what the person
// entered and nothing of an agent's, and nothing in a plain POST says which is which.

const DRAFT = "booking-draft";

/** @type {SubmitEvent | undefined} */
let submitted;

// On the polyfill the form is fetched instead, and the page stays.
const agentIsLeaving = () => submitted?.agentInvoked && !submitted.defaultPrevented;

document.addEventListener("submit", (event) => {
  const { target: form, agentInvoked } = event;
  if (!(form instanceof HTMLFormElement && form.id === "booking-form")) return;
  submitted = event;
  // The server draws a refused person's values again, and not a refused agent's.
  form.action = `/booking?mode=navigate${agentInvoked ? "&by=agent" : ""}`;
  // Back would bring this page again with the agent's values still in it.
  if (agentInvoked) {
    form.autocomplete = "off";
    addEventListener("pageshow", () => form.reset(), { once: true });
  }
});

const edited = new WeakSet();
document.addEventListener("input", ({ target }) => target && edited.add(target));

// The person's draft crosses over to the page that an agent's call lands on. It does not
// replace what they have entered there while it was loading.
addEventListener("load", async () => {
  const { fieldsOf } = await import("../../webmcp/drafts.js");
  // A call that came this soon leaves the stored draft for the page after.
  if (agentIsLeaving()) return;
  const form = /** @type {HTMLFormElement} */ (document.getElementById("booking-form"));

  const draft = new Map(JSON.parse(sessionStorage.getItem(DRAFT) ?? "[]"));
  sessionStorage.removeItem(DRAFT);
  for (const field of fieldsOf(form).filter((f) => draft.has(f.name) && !edited.has(f))) {
    field.value = draft.get(field.name);
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }

  // By now the listener in drafts.js has taken the agent's values out.
  addEventListener("pagehide", () => {
    const entered = [...new FormData(form)].filter(([, value]) => value);
    if (agentIsLeaving()) sessionStorage.setItem(DRAFT, JSON.stringify(entered));
    submitted = undefined;
  });
});
