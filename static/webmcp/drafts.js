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

// Fields in which a person's every change is an InputEvent.
const TYPED =
  "textarea, input:not([list]):is(:not([type]), [type=text], [type=search], [type=email])";

/** @param {Event} event An `input` event. */
export const looksLikePerson = (event) =>
  event instanceof InputEvent ||
  /** @type {Field} */ (event.target).matches(`:autofill, :focus:not(${TYPED})`);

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

// Back brings again what a form held, with no word of whose it was. So only the person's is left.
addEventListener("pagehide", () => revert(toolFields("")));
addEventListener("pageshow", () => {
  for (const field of toolFields(":not(:is(:tool-form-active, [data-tool-active]))")) {
    const blank = /** @type {Field} */ (field.cloneNode(true));
    write(blank);
    if (read(field) !== read(blank)) keep(field);
  }
});

/** @param {string} which Narrows the selector. */
const toolFields = (which) =>
  [...document.forms].filter((form) => form.matches(`[toolname]${which}`)).flatMap(fieldsOf);

/**
 * Notes that an agent has filled the form, and returns the fields that only looked like picks.
 * @param {HTMLFormElement} form
 */
export function claim(form) {
  latestCall.set(form, Symbol());
  return fieldsOf(form).filter((field) => picks.delete(field));
}

/**
 * Long text of the person's that an agent's call has left in the form.
 * @param {HTMLFormElement} form
 */
export const unsentText = (form) =>
  fieldsOf(form).find((f) => f.type === "textarea" && f.value && drafts.get(f) === f.value);

/**
 * Clears a form that has been sent. An agent's values go at once, unless the person had a hand in
 * them and may want to correct a refusal. Their own go when a form that they sent is accepted.
 * @type {(form: HTMLFormElement, byAgent: boolean, result: Promise<ToolResult>) => Promise<void>}
 */
export async function blankWhenSent(form, byAgent, result) {
  const fields = fieldsOf(form);
  if (byAgent && !isReviewed(form)) {
    claim(form);
    return revert(fields);
  }
  const sent = new Map(fields.map((field) => [field, drafts.get(field)]));
  if (byAgent && fields.every((field) => drafts.get(field) !== read(field))) revert(fields);
  const call = latestCall.get(form);
  if (!(await result).success) return;
  // On a slow network, they or an agent may have begun the next one.
  for (const [field, draft] of sent) if (drafts.get(field) === draft) drafts.delete(field);
  if (latestCall.get(form) === call) revert(fields);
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
