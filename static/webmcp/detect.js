// The one place that looks for WebMCP.

/** @typedef {"native" | "polyfill" | "unavailable"} Support */

/** @returns {Promise<{ modelContext?: WebMCP.ModelContext, support: Support }>} */
async function detect() {
  // Chrome 146 to 151 had it on navigator.
  const modelContext = document.modelContext ?? navigator.modelContext;
  return { modelContext, support: modelContext ? "native" : "unavailable" };
}

export const detected = detect();
