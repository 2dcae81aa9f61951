// A <form toolname> as a script tool, for where the browser does not make one of it. It does what
// Chrome does: fill the form, highlight it, wait for the person unless it has toolautosubmit, and
// give its submit event `agentInvoked` and `respondWith`.

import { call, failure, schemas, whilePresent } from "./bridge.js";
import { detected } from "./detect.js";
import { blankWhenSent, isReviewed } from "./drafts.js";
import { invalidFields, planFilling, schemaOf } from "./fields.js";
import { cancelled, queue, shaped, unanswered } from "./request.js";
import { forget, overtaken } from "./review.js";

/** @param {string} name */
const selector = (name) => `form[toolname="${CSS.escape(name)}"][tooldescription]`;

/** @type {(name: string) => HTMLFormElement | null} */
export const formNamed = (name) => document.querySelector(selector(name));

/** Registers every form tool that is on the page, now or later. */
export function registerForms() {
  const known = new Set();
  const scan = () => {
    for (const form of document.querySelectorAll("form[toolname]")) {
      const name = String(form.getAttribute("toolname"));
      if (known.has(name)) continue;
      known.add(name);
      whilePresent(selector(name), (modelContext, signal, element) => {
        modelContext.registerTool(formTool(/** @type {HTMLFormElement} */ (element)), { signal });
      });
    }
  };
  const changes = { childList: true, subtree: true, attributeFilter: ["toolname"] };
  new MutationObserver(scan).observe(document, changes);
  scan();
}

// A form can be a tool before htmx has taken charge of it, which it does in a timer of its own.
const htmxReady = new Promise((resolve) => {
  if (document.readyState === "complete") setTimeout(resolve);
  else addEventListener("load", () => setTimeout(resolve));
});

/**
 * A form holds one call's values at a time, even if it is registered anew in the middle of one.
 * @type {WeakMap<HTMLFormElement, { inTurn: ReturnType<typeof queue>, review: AbortController }>}
 */
const turnsOf = new WeakMap();

/** @type {(form: HTMLFormElement, schemaFromFields?: object) => WebMCP.ModelContextTool} */
export function formTool(form, schemaFromFields = schemaOf(form)) {
  const name = String(form.getAttribute("toolname"));
  const inputSchema = schemas[name]?.input ?? schemaFromFields;
  const turns = turnsOf.get(form) ?? { inTurn: queue(), review: new AbortController() };
  turnsOf.set(form, turns);

  return {
    name,
    description: String(form.getAttribute("tooldescription")),
    inputSchema,
    outputSchema: schemas[name]?.output,
    async execute(input, { signal }) {
      await htmxReady;
      const { refusal, fill, unheld } = planFilling(form, inputSchema, input);
      if (refusal) return shaped(form, refusal);
      if (isReviewed(form)) {
        turns.review.abort(overtaken());
        turns.review = new AbortController();
      }
      const ended = AbortSignal.any([signal, turns.review.signal]);
      return turns.inTurn(async () => {
        if (ended.aborted) return shaped(form, whyEnded(ended));
        if (!form.isConnected) return shaped(form, gone());
        forget(form);
        fill();
        return submission(form, unheld, ended);
      });
    },
  };
}

/** @type {(signal: AbortSignal) => ToolResult} */
const whyEnded = ({ reason }) => (reason?.isError ? reason : cancelled());

const gone = () => failure("cancelled", "The form has left the page. Nothing was changed.");

/**
 * Resolves to the answer that the filled form's next submission gets.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} unheld Values to send although no field can show them.
 * @param {AbortSignal} ended
 */
async function submission(form, unheld, ended) {
  const name = String(form.getAttribute("toolname"));
  const { modelContext } = await detected;
  /** @param {"toolactivated" | "toolcancel"} type */
  const announce = (type) =>
    modelContext?.dispatchEvent?.(Object.assign(new Event(type), { toolName: name }));
  const button = [...form.elements].find((each) => "type" in each && each.type === "submit");
  const submitter = button instanceof HTMLElement ? button : undefined;
  const waiting = new AbortController();
  const { signal } = waiting;
  const removal = new MutationObserver(() => form.isConnected || giveUp(gone()));
  /** @type {PromiseWithResolvers<unknown>} */
  const { promise: answered, resolve } = Promise.withResolvers();

  /** @param {ToolResult} result */
  function giveUp(result) {
    if (signal.aborted) return;
    resolve(shaped(form, result));
    announce("toolcancel");
  }

  /** @param {SubmitEvent} event */
  function submitted(event) {
    if (event.target !== form) return;
    // From here on the request may have left, so the call can no longer be taken back.
    waiting.abort();
    adopt(event, form, resolve);
  }

  /** @param {FormDataEvent} event */
  function addUnheld({ formData }) {
    for (const [field, value] of Object.entries(unheld)) formData.set(field, value);
  }

  addEventListener("submit", submitted, { capture: true, signal });
  form.addEventListener("reset", () => giveUp(cancelled()), { signal });
  ended.addEventListener("abort", () => giveUp(whyEnded(ended)), { signal });
  removal.observe(document, { childList: true, subtree: true });
  for (const each of [form, submitter]) each?.toggleAttribute("data-tool-active", true);
  if (isReviewed(form)) submitter?.focus();
  announce("toolactivated");

  if (ended.aborted) giveUp(whyEnded(ended));
  else if (!isReviewed(form)) {
    form.addEventListener("formdata", addUnheld);
    form.requestSubmit(submitter);
    form.removeEventListener("formdata", addUnheld);
    if (!signal.aborted) giveUp(invalidFields(form));
  }
  try {
    return await answered;
  } finally {
    waiting.abort();
    removal.disconnect();
    for (const each of [form, submitter]) each?.removeAttribute("data-tool-active");
  }
}

/**
 * Makes a submit event an agent's, and sees to it that the agent is answered.
 * @type {(event: SubmitEvent, form: HTMLFormElement, respond: (answer: unknown) => void) => void}
 */
function adopt(event, form, respond) {
  Object.defineProperties(event, {
    agentInvoked: { value: true },
    respondWith: { value: respond },
  });
  const method = form.getAttribute("method")?.toUpperCase() === "POST" ? "POST" : "GET";

  // A script tool cannot answer from the next page, so a form that would navigate is fetched, if
  // its schema shows that the server takes it as a tool's input.
  /** @param {Event} bubbled */
  const fetchInstead = (bubbled) => {
    if (bubbled !== event || event.defaultPrevented) return;
    event.preventDefault();
    const input = Object.fromEntries(new FormData(form));
    const result = call(method, form.getAttribute("action") ?? location.href, input);
    blankWhenSent(form, true, result);
    respond(result.then((value) => shaped(form, value)));
  };
  if (schemas[String(form.getAttribute("toolname"))]) addEventListener("submit", fetchInstead);
  // Only the first answer counts, so this is heard only if nothing called respondWith.
  setTimeout(() => {
    removeEventListener("submit", fetchInstead);
    respond(shaped(form, unanswered("POST", "The page took the form and gave no answer.")));
  });
}
