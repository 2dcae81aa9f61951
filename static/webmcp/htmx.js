// Lets htmx's own requests share the tools' queue, confirmation and results.
// htmx still builds each request and swaps its answer.

import { cancelled, exchange } from "./request.js";

/** @type {WeakMap<HtmxContext, () => void>} */
const whenFinished = new WeakMap();

document.addEventListener("htmx:finally:request", ({ detail }) => whenFinished.get(detail.ctx)?.());

/** @type {(ctx: HtmxContext, byAgent: boolean) => Promise<ToolResult>} */
export function sendThroughBridge(ctx, byAgent) {
  // htmx's own timer would also count the time that a person spends on a confirmation.
  const { timeout } = ctx.request;
  ctx.request.timeout = 0;
  /** @type {Promise<void>} */
  const finished = new Promise((resolve) => whenFinished.set(ctx, resolve));

  return new Promise((settle) => {
    ctx.fetch = (url, init) =>
      new Promise((handToHtmx, giveUp) => {
        /** @param {Response} response */
        const swap = (response) => {
          handToHtmx(response);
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
