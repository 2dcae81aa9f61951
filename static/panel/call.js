// One call as a row that opens to show its arguments and result. Three tabs use it.

import { clip, h, json, keptRows } from "./dom.js";
import { failed } from "./log.js";

/** @typedef {import("./log.js").Call} Call */

const CALLERS = { agent: "an agent", you: "you", script: "the script" };

/** @param {number} at */
export const clock = (at) => new Date(at).toLocaleTimeString("en-GB");

/** @param {number} ms */
const duration = (ms) => (ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`);

/** @param {Call} call */
function stateOf(call) {
  if (call.took === undefined) return "waiting";
  if (Object(call.result).code === "cancelled") return "cancelled";
  return failed(call) ? "failed" : "done";
}

/** @type {(state: string, name: string, input: object, aside?: string) => HTMLElement[]} */
export function heading(state, name, input, aside = "") {
  const pairs = Object.entries(input).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return [
    h("span", { className: `mark ${state}`, role: "img", ariaLabel: state }),
    h("code", { className: "name" }, name),
    h("span", { className: "aside" }, aside),
    h("code", { className: "input" }, clip(pairs.join(", "), 160)),
  ];
}

/** @typedef {{ withCaller?: boolean, open?: boolean }} Options */

/**
 * Returns a function that gives a call's row, which is the same element until the call ends.
 * @type {(options?: Options) => (call: Call) => HTMLElement}
 */
export function callRows(options = {}) {
  const kept = keptRows((/** @type {Call} */ call, state) => row(call, state, options));
  return (call) => kept(call, stateOf(call));
}

/** @type {(call: Call, state: string, options: Options) => HTMLElement} */
function row(call, state, { withCaller, open }) {
  const { name, input, result, took, cancel } = call;
  const message =
    took === undefined ? "Waiting…" : (Object(result).message ?? JSON.stringify(result));
  const summary = h(
    "summary",
    {},
    ...heading(state, name, input, took === undefined ? "" : duration(took)),
    h("span", { className: "message", dir: "auto" }, clip(String(message), 300)),
    !!withCaller && h("span", { className: "caller" }, `${clock(call.at)}, by ${CALLERS[call.by]}`),
  );
  const details = h("details", { open: !!open && took !== undefined }, summary);
  details.ontoggle = () => {
    if (!details.open) return;
    // Most rows are never opened, so their JSON is not drawn until then.
    if (!summary.nextSibling) details.append(body(call, !open));
    (open ? summary : details).scrollIntoView({ block: "nearest" });
  };
  const stop = state === "waiting" && cancel && h("button", { onclick: cancel }, "Cancel call");
  return h("li", { className: `call ${state}` }, details, stop);
}

/** @type {(call: Call, withInput: boolean) => HTMLElement} */
function body({ name, input, result, at, took, by }, withInput) {
  const copy = h("button", { ariaLive: "polite" }, "Copy as JSON");
  copy.onclick = async () => {
    const time = { at: new Date(at).toISOString(), ms: took && Math.round(took) };
    const text = JSON.stringify(
      { functionName: name, arguments: input, result, by, ...time },
      null,
      2,
    );
    copy.textContent = await navigator.clipboard.writeText(text).then(
      () => "Copied",
      () => "The browser refused the clipboard",
    );
  };
  return h(
    "div",
    { className: "stack" },
    ...(withInput ? [h("b", {}, "Arguments"), json(input)] : []),
    ...(took === undefined ? [] : [h("b", {}, "Result"), json(result)]),
    copy,
  );
}
