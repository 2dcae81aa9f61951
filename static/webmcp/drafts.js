// Whose values a form tool holds. The browser leaves an omitted parameter at its last value, so an
// agent's values must go after each call. What the person entered must stay, or come back.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/** @type {WeakMap<Field, string>} What the person entered, even if an agent has written over it. */
const drafts = new WeakMap();

/** @type {Set<Field>} Changed in this task, though not typed in, while they had the focus. */
const picks = new Set();

/** @type {WeakMap<HTMLFormElement, symbol>} */
const latestCall = new WeakMap();

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) =>
  /** @type {Field[]} */ ([...form.querySelectorAll("input, select, textarea")]);

/** @param {HTMLFormElement} form */
export const isReviewed = (form) => !form.hasAttribute("toolautosubmit");

/** @param {Event} event An `input` event. */
export const looksLikePerson = (event) =>
  event instanceof InputEvent || /** @type {Field} */ (event.target).matches(":focus, :autofill");

document.addEventListener("input", (event) => {
  const field = /** @type {Field} */ (event.target);
  if (!field.form?.hasAttribute("toolname") || !looksLikePerson(event)) return;
  if (event instanceof InputEvent) return keep(field);
  // An agent that fills the focused field looks like a person choosing a date or an option,
  // until its call shows itself later in the same task.
  picks.add(field);
  setTimeout(() => picks.delete(field) && keep(field));
});

document.addEventListener("reset", ({ target }) => {
  for (const field of fieldsOf(/** @type {HTMLFormElement} */ (target))) drafts.delete(field);
});

/**
 * Notes that an agent has filled the form, and returns the fields that only looked like picks.
 * @param {HTMLFormElement} form
 */
export function claim(form) {
  latestCall.set(form, Symbol());
  return fieldsOf(form).filter((field) => picks.delete(field));
}

/**
 * Blanks a form that has been sent: at once if the values were all an agent's, and otherwise
 * when they have been accepted, so that a person can correct them.
 * @type {(form: HTMLFormElement, byAgent: boolean, result: Promise<ToolResult>) => Promise<void>}
 */
export async function blankWhenSent(form, byAgent, result) {
  const fields = fieldsOf(form);
  const held = fields.map((field) => ({ field, draft: drafts.get(field), sent: read(field) }));
  const edited = isReviewed(form) && held.some(({ draft, sent }) => draft === sent);
  const atOnce = byAgent && !edited;
  if (atOnce) {
    claim(form);
    for (const field of fields) write(field);
  }
  const call = latestCall.get(form);
  const { success } = await result;

  // A draft is spent once it is sent, or the person has accepted other words in its place.
  // On a slow network, they may have begun the next one.
  for (const { field, draft, sent } of held) {
    const spent = success && (draft === sent || isReviewed(form));
    if (spent && drafts.get(field) === draft) drafts.delete(field);
  }
  if ((success || atOnce) && latestCall.get(form) === call) revert(fields);
}

/**
 * Takes an agent's values out, and puts back the person's. It is not form.reset(), which would
 * cancel a call that is waiting for its answer.
 * @param {Field[]} fields
 */
export function revert(fields) {
  for (const field of fields) if (!picks.has(field)) write(field, drafts.get(field));
}

/** @param {Field} field */
function keep(field) {
  // Ticking a radio button unticks the others of its name, with no event.
  const group = fieldsOf(/** @type {HTMLFormElement} */ (field.form));
  for (const each of group) if (each.name === field.name) drafts.set(each, read(each));
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
const isBox = (field) => field.type === "checkbox" || field.type === "radio";

/** @param {Field} field */
export function read(field) {
  if (field instanceof HTMLSelectElement) {
    return Array.from(field.selectedOptions, ({ value }) => value).join("\n");
  }
  return isBox(field) ? String(field.checked) : field.value;
}

/**
 * Without a value, it writes the field's default. Writing even the same text can force a layout.
 * @type {(field: Field, value?: string) => void}
 */
function write(field, value) {
  if (field instanceof HTMLSelectElement) {
    for (const option of field.options) {
      option.selected = value?.split("\n").includes(option.value) ?? option.defaultSelected;
    }
  } else if (isBox(field)) field.checked = value ? value === "true" : field.defaultChecked;
  else if (field.value !== (value ?? field.defaultValue)) field.value = value ?? field.defaultValue;
}
