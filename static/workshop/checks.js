// Runs a lesson's checks, and sums up how they went.

import { Failure, NotRun, Page } from "./page.js";

/** @typedef {Record<string, (page: Page) => Promise<unknown>>} Checks Each by its name, in order. */
/** @typedef {"todo" | "running" | "passed" | "failed" | "not-run"} State */
/** @typedef {{name: string, state: State, message?: string}} Result */

/**
 * Adds the check that every lesson starts with.
 * @param {Checks} checks
 * @returns {Checks}
 */
export const withFirstCheck = (checks) => ({
  "Your code runs without errors": (page) => page.restart(),
  ...checks,
});

/**
 * @param {Checks} checks
 * @param {State} state
 * @returns {Result[]}
 */
export const notStarted = (checks, state = "todo") =>
  Object.keys(checks).map((name) => ({ name, state }));

/**
 * Runs the checks in order on one page, up to the first failure: one thing to fix at a time.
 * @param {Checks} checks
 * @param {import("./preview.js").Preview} preview
 * @param {string} source
 * @param {(results: Result[]) => void} onProgress
 */
export async function runChecks(checks, preview, source, onProgress) {
  const page = new Page(preview, source);
  const results = notStarted(checks);
  for (const result of results) {
    result.state = "running";
    onProgress(results);
    Object.assign(result, await verdict(checks[result.name], page));
    if (/** @type {State} */ (result.state) === "failed") break;
  }
  // The learner goes on with this page, wherever the checks stopped.
  page.setOffline(false);
  onProgress(results);
  return results;
}

/** For a page that never loads or never answers, so that Check always comes to an end. */
async function deadline() {
  await new Promise((resolve) => setTimeout(resolve, 30_000));
  throw new Failure("The preview does not answer. See that the server runs, then check again.");
}

/**
 * @param {Checks[string]} check
 * @param {Page} page
 * @returns {Promise<Omit<Result, "name">>}
 */
async function verdict(check, page) {
  let advice = "";
  try {
    await Promise.race([check(page), deadline()]);
  } catch (error) {
    if (error instanceof NotRun) return { state: "not-run", message: error.message };
    advice =
      error instanceof Failure
        ? error.message
        : `The check could not finish (${error}). Compare your file with the solution, or start over.`;
  }
  const [error] = page.errors;
  if (error) {
    const where = error.line ? ` on line ${error.line}` : "";
    advice += ` Fix the error${where}, shown under the editor.`;
  }
  return advice ? { state: "failed", message: advice.trim() } : { state: "passed" };
}

/**
 * @param {Result[]} results
 * @returns {{outcome: "failed" | "partial" | "passed", summary: string}}
 */
export function summarize(results) {
  const passed = results.filter(({ state }) => state === "passed").length;
  if (results.some(({ state }) => state === "failed")) {
    return { outcome: "failed", summary: `Not yet: ${passed} of ${results.length} passed.` };
  }
  const notRun = results.length - passed;
  if (!notRun) return { outcome: "passed", summary: `All ${passed} checks passed.` };
  return { outcome: "partial", summary: `${passed} passed, ${notRun} not run in this browser.` };
}
