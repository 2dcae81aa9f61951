// Sends htmx's requests through the bridge, and answers the agent that submitted a form.
// Without this, htmx sends a form tool's request while the browser tells the agent that the call
// failed, so the agent repeats the write. Load it before htmx.

import { answer, failure } from "./bridge.js";
import { detected } from "./detect.js";
import { sendThroughBridge } from "./htmx.js";
import { shaped, unanswered } from "./request.js";

/** A form that an agent has filled. The attribute stands in where the pseudo-class is unknown. */
const WAITING = ":is(:tool-form-active, [data-tool-active])";

/** @type {WeakMap<HTMLFormElement, (answer: unknown) => void>} */
const pendingAnswer = new WeakMap();

/** @type {WeakSet<HTMLFormElement>} */
const editedByPerson = new WeakSet();

/** @type {WeakSet<HTMLFormElement>} */
const overtaken = new WeakSet();

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { sourceEvent: event, sourceElement: source } = ctx;
  const byAgent = event instanceof SubmitEvent && !!event.agentInvoked;
  const result = sendThroughBridge(ctx, byAgent);
  if (!(source instanceof HTMLFormElement && source.hasAttribute("toolname"))) return;

  if (byAgent) {
    // By default htmx drops a form's third request in a row, and nobody would be answered.
    source.setAttribute("hx-sync", "queue all");
    respond(event, source, result);
  }
  // The browser leaves an omitted parameter at its last value, so no call's values may linger.
  // What a person typed is kept until it has been accepted.
  if (byAgent && (source.hasAttribute("toolautosubmit") || !editedByPerson.has(source))) {
    blank(source);
  } else {
    result.then(({ success }) => success && blank(source));
  }
});

/**
 * Must run during the submit event: after an await, respondWith is too late.
 * @type {(event: SubmitEvent, form: HTMLFormElement, result: Promise<ToolResult>) => void}
 */
function respond(event, form, result) {
  // A call through form-tool.js is a script tool's: it is announced already, and has its own answer.
  if (Object.hasOwn(event, "respondWith")) {
    event.respondWith(result.then((value) => shaped(form, value)));
    return;
  }
  const input = Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""));
  const name = String(form.getAttribute("toolname"));
  const answered = answer(name, input, async () => shaped(form, await result));
  event.respondWith(
    new Promise((resolve) => {
      pendingAnswer.set(form, resolve);
      // The browser gives whichever answer comes first to the form's latest caller.
      answered.then((value) => pendingAnswer.get(form) === resolve && settle(form, value));
    }),
  );
}

/** @type {(form: HTMLFormElement, value: unknown) => void} */
function settle(form, value) {
  pendingAnswer.get(form)?.(value);
  pendingAnswer.delete(form);
}

// A form remembers one caller. When a second call starts to fill it, this is the last moment at
// which the first can be answered; otherwise it would hang.
document.addEventListener("input", (event) => {
  const form = event.target instanceof Element && event.target.closest("form[toolname]");
  if (!(form instanceof HTMLFormElement)) return;
  const decline = form.querySelector("[data-tool-decline]");
  if (pendingAnswer.has(form) && !(event instanceof InputEvent)) {
    const cause = "Another call to this form came before this one was answered.";
    settle(form, shaped(form, unanswered(form.method.toUpperCase(), cause)));
  } else if (form.querySelector(":is(input, select, textarea):focus")) {
    editedByPerson.add(form);
  } else if (event.isTrusted && form.matches(WAITING) && decline instanceof HTMLElement) {
    overtaken.add(form);
    form.requestSubmit(decline);
    overtaken.delete(form);
  }
});

// <button data-tool-decline> lets the person say no. A reset button would also end the call, but
// as a thrown error that tells the agent nothing.
document.addEventListener("submit", declineIfAsked, { capture: true });

/** @param {SubmitEvent} event */
function declineIfAsked(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !event.submitter?.matches("[data-tool-decline]"))
    return;
  event.preventDefault();
  event.stopPropagation();
  if (overtaken.has(form)) {
    event.respondWith(Promise.resolve(failure("cancelled", "A newer call took this one's place.")));
    return;
  }
  const declined = failure("cancelled", "The person declined. Nothing was changed.");
  if (event.agentInvoked) respond(event, form, Promise.resolve(declined));
  blank(form);
}

detected.then(({ modelContext }) => {
  if (!modelContext) return;
  // An app may put its own modelContext in a Chromium whose form tools its agent never sees.
  const builtIn = String(modelContext) === "[object ModelContext]";
  if (!(builtIn && "agentInvoked" in SubmitEvent.prototype)) {
    import("./form-tool.js").then(({ registerForms }) => registerForms());
  }
  modelContext.addEventListener?.("toolcancel", ({ toolName }) => {
    const form = document.querySelector(`form[toolname="${CSS.escape(toolName)}"]`);
    if (form instanceof HTMLFormElement && !editedByPerson.has(form)) blank(form);
  });
});

/**
 * Does what form.reset() does, which would cancel the call that is waiting for its answer.
 * @param {HTMLFormElement} form
 */
export function blank(form) {
  editedByPerson.delete(form);
  for (const field of form.querySelectorAll("input, textarea, option")) {
    if (field instanceof HTMLOptionElement) field.selected = field.defaultSelected;
    else if (field instanceof HTMLInputElement && /checkbox|radio/.test(field.type)) {
      field.checked = field.defaultChecked;
    } else if ("defaultValue" in field) Object.assign(field, { value: field.defaultValue });
  }
}
