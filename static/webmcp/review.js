// A form tool without toolautosubmit waits for the person. Meanwhile they may decline, and the
// agent may give up or call again.

import { emit, failure } from "./bridge.js";
import { detected } from "./detect.js";
import { claim, fieldsOf, isReviewed, looksLikePerson, read, revert } from "./drafts.js";
import { shaped } from "./request.js";

/** @typedef {import("./drafts.js").Field} Field */

/**
 * The latest call to a form.
 * @typedef {object} Call
 * @property {"filling" | "waiting" | "submitted"} stage
 * @property {Map<Field, string>} values What it put in the fields.
 * @property {Field[]} order The order in which this agent's parameters reach a blank form.
 * @property {Field[]} unsure An earlier call's optional fields, which this one may have repeated.
 */

/** @type {WeakMap<HTMLFormElement, Call>} */
const calls = new WeakMap();

/** @type {ToolResult | undefined} The answer that `end` is giving. */
let ending;

/** @type {Field | undefined} Anywhere on the page, until a task after the focus has left it. */
let typingIn;

document.addEventListener("focusout", () =>
  setTimeout(() => {
    if (!typingIn?.matches(":focus")) typingIn = undefined;
  }),
);

document.addEventListener("input", (event) => {
  const field = /** @type {Field} */ (event.target);
  const { form } = field;
  if (event instanceof InputEvent) typingIn = field;
  if (!form?.hasAttribute("toolname") || !isReviewed(form)) return;
  if (!event.isTrusted || looksLikePerson(event)) return;
  // A form remembers one caller, so this is the last moment at which the first can be answered.
  // A second call with the very same values fires no input event, so there the first never is.
  if (calls.get(form)?.stage === "waiting") end(form, overtaken());
  filling(form, field).values.set(field, read(field));
});

export const overtaken = () => failure("cancelled", "A newer call took this one's place.");

/**
 * The call that is filling the form now. If it has only begun, the last call's values go.
 * A value that is the same as before fires no event, so the fields that come before the first
 * change may have been sent again, unseen. The required ones surely were.
 * @type {(form: HTMLFormElement, firstChange?: Field) => Call}
 */
function filling(form, firstChange) {
  const last = calls.get(form);
  if (last?.stage === "filling") return last;
  const left = fieldsOf(form).filter((f) => f !== firstChange && last?.values.get(f) === read(f));
  const order = last && left.length ? last.order : [];
  const toCome = firstChange && order.includes(firstChange) ? order.indexOf(firstChange) : Infinity;
  const unseen = left.filter((field) => order.indexOf(field) < toCome);
  const values = new Map(unseen.filter((f) => f.required).map((f) => [f, read(f)]));
  revert(left.filter((field) => !values.has(field)));
  // Where taking a value out changed nothing, it does not matter whether it was sent again.
  const unsure = unseen.filter((f) => !f.required && read(f) !== last?.values.get(f));
  /** @type {Call} */
  const call = { stage: "filling", values, order, unsure };
  calls.set(form, call);
  return call;
}

/** @param {HTMLFormElement} form */
function activated(form) {
  if (!isReviewed(form)) return void claim(form);
  const call = filling(form);
  for (const field of claim(form)) call.values.set(field, read(field));
  call.stage = "waiting";
  if (!call.order.length) call.order = [...call.values.keys()];
  if (call.unsure.some((field) => !call.values.has(field))) {
    const message = "The form still held an earlier call's values. It is clear now: call again.";
    end(form, failure("conflict", message));
    forget(form);
  }
  // The browser has focused the submit button, which the person's next space would press.
  typingIn?.focus({ preventScroll: true });
  // The browser shows the submit button, which on a phone can leave the first fields unseen.
  form.scrollIntoView({ block: "nearest" });
}

/**
 * Leaves only what the person entered.
 * @param {HTMLFormElement} form
 */
export function forget(form) {
  calls.delete(form);
  revert(fieldsOf(form));
}

detected.then(({ modelContext }) => {
  for (const [type, handle] of Object.entries({ toolactivated: activated, toolcancel: forget })) {
    modelContext?.addEventListener?.(type, (event) => {
      const { toolName } = /** @type {Event & { toolName: string }} */ (event);
      const form = [...document.forms].find((each) => each.getAttribute("toolname") === toolName);
      if (form) handle(form);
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
    const call = calls.get(form);
    if (call) call.stage = "submitted";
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
