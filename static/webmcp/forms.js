// Sends htmx's requests through the bridge, and answers the agent that submitted a form.
// Without this, htmx sends a form tool's request while the browser tells the agent that the call
// failed, so the agent repeats the write. Load it before htmx.

import { answer, emit, failure, syncTools } from "./bridge.js";
import { detected } from "./detect.js";
import { blankWhenSent, isReviewed, looksLikePerson, unsentText } from "./drafts.js";
import { cancelled, exchange, shaped, unanswered } from "./request.js";
import { answerDeclines } from "./review.js";

/** @type {WeakMap<HtmxContext, () => void>} */
const whenFinished = new WeakMap();

/** @type {WeakMap<HTMLFormElement, (answer: unknown) => void>} */
const pendingAnswer = new WeakMap();

/** @type {WeakSet<HTMLFormElement>} */
const sending = new WeakSet();

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { sourceEvent: event, sourceElement: source } = ctx;
  const byAgent = event instanceof SubmitEvent && !!event.agentInvoked;
  const result = sendThroughBridge(ctx, byAgent);
  if (!(source instanceof HTMLFormElement && source.hasAttribute("toolname"))) return;

  if (byAgent) {
    // By default htmx drops a form's third request in a row, and nobody would be answered.
    source.setAttribute("hx-sync", "queue all");
    respond(event, source, result);
    sending.add(source);
    result.then(syncTools).then(() => sending.delete(source));
  }
  blankWhenSent(source, byAgent, result);
});

// An omitted parameter is whatever its field holds. That must not send what a person is writing.
document.addEventListener(
  "submit",
  (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const field = event.agentInvoked && !isReviewed(form) && unsentText(form);
    if (!field) return;
    event.preventDefault();
    event.stopPropagation();
    const other = field.required ? "different text" : 'different text or ""';
    const message = `The person has unsent text here. Give ${other}, or let them send the form.`;
    const errors = [{ field: field.name, message }];
    const result = { ...failure("invalid_input", `${field.name}: ${message}`), errors };
    respond(event, form, Promise.resolve(result));
    blankWhenSent(form, true, Promise.resolve(result));
    emit("webmcp:response", { method: "POST", byAgent: true, result });
  },
  { capture: true },
);

document.addEventListener("htmx:finally:request", ({ detail }) => whenFinished.get(detail.ctx)?.());

/**
 * Lets htmx's own requests share the tools' queue, confirmation and results. htmx still builds
 * each request and swaps its answer.
 * @type {(ctx: HtmxContext, byAgent: boolean) => Promise<ToolResult>}
 */
function sendThroughBridge(ctx, byAgent) {
  // htmx's own timer would also count the time that a person spends on a confirmation.
  const { timeout } = ctx.request;
  ctx.request.timeout = 0;
  /** @type {Promise<void>} */
  const finished = new Promise((resolve) => whenFinished.set(ctx, resolve));

  return new Promise((settle) => {
    ctx.fetch = (url, init) =>
      new Promise((handToHtmx, giveUp) => {
        /** @type {(response: Response, html: string) => Promise<void>} */
        const swap = (response, html) => {
          // The body has been read already.
          handToHtmx(Object.assign(response, { text: async () => html }));
          return finished;
        };
        const source = ctx.sourceElement;
        const result = exchange({ url, init: { ...init, timeout }, swap, byAgent, source });
        settle(result);
        result.then(({ code, message }) => {
          giveUp(new DOMException(message, code === "cancelled" ? "AbortError" : "NetworkError"));
        });
      });
    // This counts only if htmx never fetched, as after a declined hx-confirm.
    finished.then(() => settle(cancelled()));
  });
}

// A second press would send the form blank, or decline it, and that would be the agent's answer.
document.addEventListener("click", (event) => {
  const form = event.target instanceof Element && event.target.closest("button")?.form;
  if (form && (sending.has(form) || (form.hasAttribute("toolname") && event.detail > 1))) {
    event.preventDefault();
  }
});

answerDeclines(respond);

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
  if (pendingAnswer.has(form) && !looksLikePerson(event)) {
    const cause = "Another call to this form came before this one was answered.";
    settle(form, shaped(form, unanswered(form.method.toUpperCase(), cause)));
  }
});

detected.then(({ modelContext }) => {
  if (!modelContext) return;
  // An app may put its own modelContext in a Chromium whose form tools its agent never sees.
  const builtIn = String(modelContext) === "[object ModelContext]";
  if (!(builtIn && "agentInvoked" in SubmitEvent.prototype)) {
    import("./form-tool.js").then(({ registerForms }) => registerForms());
  }
});
