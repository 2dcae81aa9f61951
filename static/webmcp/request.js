// A request, whether a tool or htmx makes it: one at a time, confirmed where the server asks,
// and always ending in a result. The server puts that in <hx-result>, beside the HTML.

import { asContent, emit, failure } from "./bridge.js";

/**
 * @typedef {object} Exchange
 * @property {string} url
 * @property {HtmxRequest} init
 * @property {(response: Response, html: string) => Promise<void>} swap
 * @property {boolean} byAgent
 * @property {Element} [source]
 * @property {AbortSignal} [signal] Cancels the call, unless its request has already left.
 */

/** @typedef {{ result?: ToolResult, response?: Response, html?: string }} Reply */

const RESULT = /<hx-result>(.*?)<\/hx-result>/s;

export const cancelled = () => failure("cancelled", "Cancelled. Nothing was changed.");

/** @type {(method: string, cause: string) => ToolResult} */
export function unanswered(method, cause) {
  if (method === "GET") return failure("unavailable", `${cause} Try again.`);
  const advice = "Before you repeat it, check with a read-only tool or by reloading the page.";
  return failure("outcome_unknown", `${cause} The change may have been saved. ${advice}`);
}

/** @type {(form: HTMLFormElement, result: ToolResult) => unknown} */
export const shaped = (form, result) =>
  "toolContent" in form.dataset ? asContent(result) : result;

/** Makes a queue that runs jobs one after another. */
export function queue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {<T>(job: () => Promise<T>) => Promise<T>} */
  return (job) => {
    const done = last.then(job);
    last = done.catch(() => {});
    return done;
  };
}

// Requests take turns, swap included, so that a slow old answer never paints over a newer one.
// Dialogs have their own queue, so that the page stays usable while one waits.
const inTurn = queue();
const askInTurn = queue();

// Tools are ready before htmx is, so an early call waits here for the deferred scripts.
inTurn(async () => {
  if ("htmx" in window) return;
  await new Promise((resolve) => {
    document.addEventListener("DOMContentLoaded", resolve);
    if (document.readyState === "complete") resolve(undefined);
  });
});

/**
 * A script tool's request. It is not htmx.ajax(), which flattens the input, resolves on a dead
 * network and drops the third of three calls.
 * @param {string} method
 * @param {string} url
 * @param {object} input
 * @param {{ signal?: AbortSignal, byAgent?: boolean }} options
 * @returns {Promise<ToolResult>}
 */
export async function request(method, url, input, { signal, byAgent = true }) {
  /** @type {HtmxRequest} */
  const init = { method, headers: { "HX-Request": "true", "HX-Request-Type": "partial" } };
  if (method !== "GET") {
    init.headers["Content-Type"] = "application/json";
    init.body = JSON.stringify(input);
  }
  const target = method === "GET" ? withQuery(url, input) : url;
  return exchange({ url: target, init, signal, byAgent, swap: swapPartials });
}

/** @type {(url: string, input: object) => string} */
function withQuery(url, input) {
  const target = new URL(url, location.href);
  // Brackets keep a list or an object from passing for text, so the server can refuse it by name.
  /** @type {(name: string, value: unknown) => void} */
  const add = (name, value) => {
    if (Array.isArray(value))
      for (const item of value.length ? value : [""]) add(`${name}[]`, item);
    else if (value && typeof value === "object") add(`${name}[object]`, JSON.stringify(value));
    else target.searchParams.append(name, String(value ?? ""));
  };
  for (const [name, value] of Object.entries(input)) add(name, value);
  return target.href;
}

/** @type {Exchange["swap"]} */
async function swapPartials({ headers }, html) {
  const text = html.replace(RESULT, "");
  const hx = { pushurl: headers.get("HX-Push-Url"), replaceurl: headers.get("HX-Replace-Url") };
  // An answer with no result is not ours, and most reads bring nothing to show.
  if (text === html || !(text.trim() || hx.pushurl || hx.replaceurl)) return;
  await htmx.swap({ text, hx, swap: "none", sourceElement: document.body, target: document.body });
}

/** @type {Promise<void> | undefined} */
let addressChanged;

document.addEventListener("htmx:after:history:update", ({ detail }) => {
  addressChanged = insistOn(detail.history);
});

/**
 * After 200 changes of address, Chrome ignores more until ten seconds are up. The next request
 * would then name the wrong page, so it waits.
 * @param {HtmxHistoryUpdate} update
 */
async function insistOn({ type, path }) {
  const { href } = new URL(path, location.href);
  for (let tries = 0; location.href !== href && tries < 60; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 250));
    history[`${type}State`]({ htmx: true }, "", href);
  }
}

/**
 * @param {Exchange} job
 * @returns {Promise<ToolResult>}
 */
export async function exchange(job) {
  let reply = await sendInTurn(job);
  if (reply.result?.confirmUrl) {
    const { html = "", result } = reply;
    const confirmed = await askInTurn(() => ask(html, job.signal));
    const again = { ...job, url: result.confirmUrl };
    reply = confirmed ? await sendInTurn(again) : report(job, { result: cancelled() });
  }
  return reply.result ?? resultFromStatus(job, reply.response);
}

let timeouts = 0;

/**
 * When a request times out, those behind it give up too. Twenty would otherwise take minutes.
 * @type {(job: Exchange) => Promise<Reply>}
 */
function sendInTurn(job) {
  const before = timeouts;
  const result = failure("unavailable", "The server is not answering, so this was not sent.");
  return inTurn(async () => (timeouts > before ? report(job, { result }) : send(job)));
}

/** @type {(job: Exchange) => Promise<Reply>} */
async function send(job) {
  const { url, init, signal } = job;
  if (signal?.aborted) return report(job, { result: cancelled() });
  /** @type {Record<string, string>} */
  const headers = { ...init.headers, "HX-Current-URL": location.href };
  // Chrome silently sends a request again if its connection dies. This lets the server tell.
  if (init.method !== "GET") {
    headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(4)).join("-");
  }
  emit("webmcp:request", { headers });
  const patience = htmx.parseInterval(init.timeout ?? htmx.config.defaultTimeout);
  const signals = [init.signal, patience && AbortSignal.timeout(patience)].filter((s) => !!s);

  let response;
  let html;
  try {
    response = await fetch(url, { ...init, headers, signal: AbortSignal.any(signals) });
    html = await response.text();
  } catch {
    if (init.signal?.aborted) return { result: cancelled() };
    if (signals.some(({ aborted }) => aborted)) timeouts++;
    // fetch does not say whether a request left, and loopback is reached even when offline.
    const lost = unanswered(String(init.method), "The server did not answer.");
    return report(job, { result: lost });
  }

  const json = html.match(RESULT)?.[1];
  /** @type {ToolResult | undefined} */
  const result = json && JSON.parse(json);
  if (result?.confirmUrl) return { result, html: html.replace(RESULT, "") };
  await job.swap(response, html);
  await addressChanged;
  return report(job, {
    response,
    result: result ?? (response.ok ? undefined : resultFromStatus(job, response)),
  });
}

/**
 * For an answer with no result in it, such as a proxy's error page.
 * @type {(job: Exchange, response?: Response) => ToolResult}
 */
function resultFromStatus({ init }, response) {
  const status = response?.status ?? 0;
  if (status >= 400 && status < 500) {
    return failure("invalid_input", `The server refused the request with HTTP ${status}.`);
  }
  return unanswered(String(init.method), `The server answered HTTP ${status} with no result.`);
}

/** @type {(job: Exchange, reply: Reply) => Reply} */
function report({ init, byAgent, source }, reply) {
  emit("webmcp:response", { method: init.method, byAgent, source, ...reply });
  return reply;
}

/**
 * Shows the server's `<dialog>`, and resolves to whether the person confirmed.
 * @type {(html: string, signal?: AbortSignal) => Promise<boolean>}
 */
async function ask(html, signal) {
  const dialog = document.createRange().createContextualFragment(html).querySelector("dialog");
  if (!dialog || signal?.aborted) return false;
  document.body.append(dialog);
  dialog.showModal();
  signal?.addEventListener("abort", () => dialog.close("cancel"));
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
  return dialog.returnValue === "confirm";
}
