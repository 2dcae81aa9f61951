// A form tool without toolautosubmit waits for the person. Meanwhile they may edit it or decline,
// and the agent may give up or call again. The browser leaves an omitted parameter at its last
// value, so through all of this a call's values must go and the person's must stay.

import { emit, failure } from "./bridge.js";
import { detected } from "./detect.js";
import { shaped } from "./request.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/**
 * The call whose values a form holds.
 * @typedef {object} Filling
 * @property {"filling" | "waiting" | "submitted"} stage
 * @property {Set<Field>} fields
 * @property {Field[]} order The order in which this agent's parameters reach a blank form.
 * @property {Field[]} unsure An earlier call's optional fields, which this one may have repeated.
 */

/** @type {WeakMap<HTMLFormElement, Filling>} */
const fillings = new WeakMap();

/** @type {WeakSet<Field>} */
const typedByPerson = new WeakSet();

/** @type {WeakMap<Field, string>} What the person typed, even if an agent has written over it. */
const drafts = new WeakMap();

/** @type {Field | undefined} */
let changedInFocus;

/** @type {ToolResult | undefined} */
let ending;

/** @param {HTMLFormElement} form */
const fieldsOf = (form) =>
  /** @type {Field[]} */ ([...form.querySelectorAll("input, select, textarea")]);

/** @param {HTMLFormElement} form */
const isReviewed = (form) => !form.hasAttribute("toolautosubmit");

document.addEventListener("input", (event) => {
  const field = /** @type {Field} */ (event.target);
  if (!field.form?.hasAttribute("toolname")) return;
  const typed = event.constructor === InputEvent;
  if (typed) drafts.set(field, field.value);
  if (typed || field.matches(":focus, :autofill")) {
    typedByPerson.add(field);
    // An agent that fills the focused field looks like a person choosing a date or an option,
    // until toolactivated follows in the same task.
    changedInFocus = typed ? undefined : field;
    setTimeout(() => {
      changedInFocus = undefined;
    });
  } else if (event.isTrusted && isReviewed(field.form)) filledByAgent(field.form, field);
  else typedByPerson.delete(field);
});

/** @type {(form: HTMLFormElement, field: Field) => void} */
function filledByAgent(form, field) {
  // A form remembers one caller, so this is the last moment at which the first can be answered.
  // A second call with the very same values fires no input event, so there the first never is.
  if (fillings.get(form)?.stage === "waiting") {
    end(form, failure("cancelled", "A newer call took this one's place."));
  }
  const filling = current(form, field);
  filling.fields.add(field);
  typedByPerson.delete(field);
}

/**
 * The call that is filling the form now. If it has only begun, the last call's values go.
 * A value that is the same as before fires no event, so the fields that come before the first
 * change may have been sent again, unseen.
 * @type {(form: HTMLFormElement, firstChange?: Field) => Filling}
 */
function current(form, firstChange) {
  const last = fillings.get(form);
  if (last?.stage === "filling") return last;
  const order = last?.order ?? [];
  const toCome = firstChange && order.includes(firstChange) ? order.indexOf(firstChange) : Infinity;
  const left = [...(last?.fields ?? [])].filter((f) => f !== firstChange && !typedByPerson.has(f));
  const unseen = left.filter((field) => order.indexOf(field) < toCome);
  const fields = new Set(unseen.filter((field) => field.required));
  revert(left.filter((field) => !fields.has(field)));
  /** @type {Filling} */
  const filling = { stage: "filling", fields, order, unsure: unseen.filter((f) => !f.required) };
  fillings.set(form, filling);
  return filling;
}

/** @param {HTMLFormElement} form */
function activated(form) {
  const filling = current(form);
  if (changedInFocus?.form === form) filledByAgent(form, changedInFocus);
  filling.stage = "waiting";
  if (!filling.order.length) filling.order = [...filling.fields];
  if (filling.unsure.some((field) => !filling.fields.has(field))) {
    const message = "The form still held an earlier call's values. It is clear now: call again.";
    end(form, failure("conflict", message));
    forget(form);
  }
  // The browser shows the submit button, which on a phone can leave the first fields unseen.
  form.scrollIntoView({ block: "nearest" });
}

/**
 * Leaves only what the person typed.
 * @param {HTMLFormElement} form
 */
export function forget(form) {
  fillings.delete(form);
  revert(fieldsOf(form).filter((field) => !typedByPerson.has(field)));
}

detected.then(({ modelContext }) => {
  for (const [type, handle] of Object.entries({ toolactivated: activated, toolcancel: forget })) {
    modelContext?.addEventListener?.(type, (event) => {
      const { toolName } = /** @type {Event & { toolName: string }} */ (event);
      const form = [...document.forms].find((each) => each.getAttribute("toolname") === toolName);
      if (form && isReviewed(form)) handle(form);
    });
  }
});

/**
 * Only a submit event can answer a waiting call, so this presses the decline button.
 * @type {(form: HTMLFormElement, result: ToolResult) => void}
 */
function end(form, result) {
  const button = form.querySelector("[data-tool-decline]");
  ending = result;
  if (button instanceof HTMLElement) form.requestSubmit(button);
  ending = undefined;
}

/**
 * <button data-tool-decline> lets the person say no. A reset button would also end the call, but
 * as a thrown error that tells the agent nothing.
 * @param {(event: SubmitEvent, form: HTMLFormElement, result: Promise<ToolResult>) => void} respond
 */
export function answerDeclines(respond) {
  /** @param {SubmitEvent} event */
  const submitted = (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const filling = fillings.get(form);
    if (filling) filling.stage = "submitted";
    if (!event.submitter?.matches("[data-tool-decline]")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.agentInvoked) return;
    if (ending) return event.respondWith(Promise.resolve(shaped(form, ending)));

    const result = failure("cancelled", "The person declined. Nothing was changed.");
    respond(event, form, Promise.resolve(result));
    forget(form);
    // The button that has the focus is about to be hidden.
    fieldsOf(form)[0]?.focus();
    emit("webmcp:response", { method: "POST", byAgent: false, result });
  };
  document.addEventListener("submit", submitted, { capture: true });
}

/**
 * Blanks a form that has been sent: at once if the values were all an agent's, and otherwise
 * when they have been accepted, so that a person can correct them.
 * @type {(form: HTMLFormElement, byAgent: boolean, result: Promise<ToolResult>) => Promise<void>}
 */
export async function blankWhenSent(form, byAgent, result) {
  const fields = fieldsOf(form);
  const filling = fillings.get(form);
  if (!byAgent || (isReviewed(form) && fields.some((field) => typedByPerson.has(field)))) {
    const sent = fields.map((field) => field.value);
    const { success } = await result;
    if (!success || fillings.get(form) !== filling) return;
    fillings.delete(form);
    // On a slow network, they may have begun to type the next one.
    return blank(fields.filter((field, index) => field.value === sent[index]));
  }
  // A draft comes back unless the call succeeded and either sent it, or the person reviewed it.
  const held = fields.filter((field) => drafts.has(field));
  const taken = held.map((field) => ({
    field,
    draft: String(drafts.get(field)),
    sent: field.value,
  }));
  fillings.delete(form);
  blank(fields);
  const { success } = await result;
  for (const { field, draft, sent } of taken) {
    if (drafts.has(field) || (success && (draft === sent || isReviewed(form)))) continue;
    restore(field, draft);
  }
}

/**
 * Takes an agent's values out, and puts back any text of the person's that they replaced.
 * @param {Field[]} fields
 */
function revert(fields) {
  for (const field of fields) {
    const draft = drafts.get(field);
    if (draft === undefined) blank([field]);
    else restore(field, draft);
  }
}

/** @type {(field: Field, draft: string) => void} */
function restore(field, draft) {
  field.value = draft;
  drafts.set(field, draft);
  typedByPerson.add(field);
}

/**
 * Does what form.reset() does, which would cancel the call that is waiting for its answer.
 * @param {Field[]} fields
 */
function blank(fields) {
  for (const field of fields) {
    typedByPerson.delete(field);
    drafts.delete(field);
    if (field instanceof HTMLSelectElement) {
      for (const option of field.options) option.selected = option.defaultSelected;
    } else if (field instanceof HTMLInputElement && /checkbox|radio/.test(field.type)) {
      field.checked = field.defaultChecked;
    } else field.value = field.defaultValue;
  }
}
