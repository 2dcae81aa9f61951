// Whose values a form tool holds. The browser leaves an omitted parameter at its last value, so an
// agent's values must go after each call. What the person entered must stay, or come back.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/** @type {WeakMap<Field, string>} What the person entered, even if an agent has written over it. */
const drafts = new WeakMap();

/** @type {WeakMap<Field, string>} What an agent wrote. */
const written = new WeakMap();

/** @type {Set<Field>} Changed in this task, but not by typing. */
const unclaimed = new Set();

/** @type {WeakMap<HTMLFormElement, symbol>} */
const latestCall = new WeakMap();

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) =>
  /** @type {Field[]} */ ([...form.querySelectorAll("input, select, textarea")]);

/** @param {HTMLFormElement} form */
export const isReviewed = (form) => !form.hasAttribute("toolautosubmit");

const toolForms = () => [...document.forms].filter((form) => form.hasAttribute("toolname"));

document.addEventListener("input", (event) => {
  const field = /** @type {Field} */ (event.target);
  if (!field.form?.hasAttribute("toolname")) return;
  if (event instanceof InputEvent) return keep(field);
  // An agent that fills a field looks like a person choosing a date or an option, until its call
  // shows itself later in the same task.
  unclaimed.add(field);
  setTimeout(() => unclaimed.delete(field) && keep(field));
});

/**
 * Notes that an agent has just filled the form, and returns the fields that it changed.
 * @param {HTMLFormElement} form
 */
export function claim(form) {
  latestCall.set(form, Symbol());
  const changed = fieldsOf(form).filter((field) => unclaimed.delete(field));
  for (const field of changed.flatMap(groupOf)) written.set(field, read(field));
  return changed;
}

// Fields in which a person's every change is an InputEvent.
const TYPED = /^(textarea|text|search|email|tel|url|password)$/;

/**
 * A guess, for those who cannot wait for the claim.
 * @param {Event} event An `input` event.
 */
export function looksLikePerson(event) {
  const field = /** @type {Field} */ (event.target);
  const canPick = !TYPED.test(field.type) || field.hasAttribute("list");
  return event instanceof InputEvent || field.matches(canPick ? ":autofill, :focus" : ":autofill");
}

document.addEventListener("reset", ({ target }) => {
  for (const field of fieldsOf(/** @type {HTMLFormElement} */ (target))) drafts.delete(field);
});

/** Takes in what came unseen: before this module, or put back by the browser after Back. */
function adopt() {
  for (const form of toolForms()) {
    const called = form.matches(":is(:tool-form-active, [data-tool-active])");
    for (const field of fieldsOf(form)) {
      const blank = /** @type {Field} */ (field.cloneNode(true));
      write(blank);
      if (read(field) === read(blank) || drafts.has(field)) continue;
      if (called) written.set(field, read(field));
      else keep(field);
    }
  }
}

adopt();
addEventListener("pageshow", adopt);
addEventListener("pagehide", () => revert(toolForms().flatMap(fieldsOf)));

/**
 * Long text of the person's that an agent's call has left in the form.
 * @param {HTMLFormElement} form
 */
export const unsentText = (form) =>
  fieldsOf(form).find((f) => f.type === "textarea" && f.value && drafts.get(f) === f.value);

/**
 * Clears a form that has been sent. An agent's values go at once, unless the person had a hand in
 * them and may want to correct a refusal. The rest go when a form that they sent is accepted.
 * @type {(form: HTMLFormElement, byAgent: boolean, result: Promise<ToolResult>) => Promise<void>}
 */
export async function blankWhenSent(form, byAgent, result) {
  const fields = fieldsOf(form);
  if (byAgent && !isReviewed(form)) {
    claim(form);
    return revert(fields);
  }
  if (byAgent && fields.every((field) => drafts.get(field) !== read(field))) revert(fields);
  const [held, call] = [fields.map(read), latestCall.get(form)];
  if (!(await result).success) return;
  // On a slow network, they or an agent may have begun the next one.
  for (const field of fields.filter((field, index) => read(field) === held[index])) {
    drafts.delete(field);
    if (latestCall.get(form) === call) write(field);
  }
}

/**
 * Takes an agent's values out, and puts back the person's. It is not form.reset(), which would
 * cancel a call that is waiting for its answer.
 * @param {Field[]} fields
 */
export function revert(fields) {
  for (const field of fields) {
    if (written.get(field) === read(field)) write(field, drafts.get(field));
    written.delete(field);
  }
}

/** @param {Field} field */
function keep(field) {
  for (const each of groupOf(field)) {
    drafts.set(each, read(each));
    written.delete(each);
  }
}

/**
 * Ticking a radio button unticks the others of its name, with no event.
 * @param {Field} field
 */
function groupOf(field) {
  const { type, name, form } = field;
  return type === "radio" && form ? fieldsOf(form).filter((each) => each.name === name) : [field];
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & { type: "checkbox" | "radio" }}
 */
function isBox(field) {
  return field.type === "checkbox" || field.type === "radio";
}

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
