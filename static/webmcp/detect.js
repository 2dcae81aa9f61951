// The one place that looks for WebMCP. What only some browsers need is loaded only in those.

/** @typedef {"native" | "polyfill" | "unavailable"} Support */

const CHOICE = "webmcp-polyfill";

/**
 * Turns the polyfill on or off for this site, from the next page load on.
 * @param {boolean} on
 */
export const choosePolyfill = (on) => localStorage.setItem(CHOICE, on ? "on" : "off");

/** @returns {Promise<{ modelContext?: WebMCP.ModelContext, support: Support, partial?: boolean }>} */
async function detect() {
  // Chrome 146 to 151 had it on navigator.
  const own = document.modelContext ?? navigator.modelContext;
  if (own) {
    const partial = !own.getTools;
    const modelContext = partial ? (await import("./partial.js")).complete(own) : own;
    return { modelContext, support: "native", partial };
  }
  try {
    if (isSecureContext && localStorage.getItem(CHOICE) === "on") {
      return { modelContext: await (await import("./polyfill.js")).install(), support: "polyfill" };
    }
  } catch (error) {
    console.warn("The WebMCP polyfill stays off.", error);
  }
  return { support: "unavailable" };
}

export const detected = detect();

/**
 * Resolves if the browser ever refuses a tool, which may be before other scripts can listen.
 * @type {Promise<DocumentEventMap["webmcp:refused"]>}
 */
export const refused = new Promise((tell) => document.addEventListener("webmcp:refused", tell));
