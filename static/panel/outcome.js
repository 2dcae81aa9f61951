// Pass or fail for the chosen scenario, whichever agent made the calls. The server does the grading.

import { find, h, say } from "./dom.js";
import { calls } from "./log.js";
import { keep, recall } from "./memory.js";
import { demo } from "./offered.js";

/**
 * @typedef {object} Grade
 * @property {boolean} passed
 * @property {boolean} complete
 * @property {string} message
 * @property {{ says: string, met: boolean, reason?: string }[]} checks
 * @property {string[]} extraWrites
 */

// Grading reads the whole sandbox, so it keeps out of the way of a burst of calls, and the more
// so the longer it takes.
const SETTLE_MS = 400;
const LONGEST_MS = 2000;

/**
 * @param {HTMLElement} box
 * @param {HTMLSelectElement} picker
 */
export function watchOutcome(box, picker) {
  const address = () => `/sandbox/outcomes/${demo}/${picker.value}`;
  let latest = 0;
  let due = false;
  let took = 0;
  let shown = "";

  async function check() {
    const turn = ++latest;
    const asked = performance.now();
    const grade = await ask(address());
    took = performance.now() - asked;
    if (turn !== latest) return;
    const tried = recall("attempt") === picker.value || calls().some(({ by }) => by === "agent");
    if (grade) show(...verdictOn(grade, tried), grade);
    else show("Outcome", "The server did not answer.");
  }

  function refresh() {
    if (due) return;
    due = true;
    setTimeout(
      () => {
        due = false;
        if (box.checkVisibility()) check();
      },
      Math.min(SETTLE_MS + 5 * took, LONGEST_MS),
    );
  }

  /** Takes down the verdict, and any on its way, since it is about something else by now. */
  function clear() {
    latest++;
    show("Outcome", "");
  }

  /** Starts from what the sandbox holds now. */
  async function begin() {
    const begun = await ask("/sandbox/attempt", "POST");
    clear();
    if (!begun) return show("Outcome", "The attempt could not be started.");
    keep("attempt", picker.value);
    refresh();
  }

  /** @type {(verdict: string, tally: string, grade?: Grade) => void} */
  function show(verdict, tally, grade) {
    find(box, "a", HTMLAnchorElement).href = address();
    box.dataset.grade = verdict;
    say(find(box, "#grade"), verdict);
    say(find(box, "#tally"), tally);
    const { checks = [], extraWrites = [] } = grade ?? {};
    const reasons = JSON.stringify([checks, extraWrites]);
    if (reasons === shown) return;
    shown = reasons;
    find(box, "#findings").replaceChildren(
      ...extraWrites.map((write) => finding(false, "Extra write.", write)),
      ...checks.map(({ met, says, reason }) => finding(met, says, reason)),
    );
  }

  find(box, "#attempt").onclick = begin;
  picker.addEventListener("change", clear);
  // An agent may have worked on this sandbox from another tab, or over HTTP.
  addEventListener("focus", refresh);
  document.addEventListener("visibilitychange", refresh);
  clear();
  return { refresh, begin };
}

/**
 * A visitor who has only played another scenario, or clicked around, has not failed this one.
 * @param {Grade} grade
 * @param {boolean} tried An attempt at this scenario was begun here, or an agent has made a call.
 * @returns {[verdict: string, tally: string]}
 */
function verdictOn({ passed, complete, extraWrites, message }, tried) {
  if (passed) return ["Pass", message];
  // An attempt that is merely short may still be under way.
  if (complete && !extraWrites.length) return ["No pass yet", message];
  if (!tried) return ["No pass", "Press Play or New attempt."];
  return [extraWrites.length ? "Fail" : "Unknown", message];
}

/** @type {(met: boolean, says: string, reason?: string) => HTMLElement} */
const finding = (met, says, reason) =>
  h(
    "li",
    { className: met ? "met" : "unmet" },
    h("span", { role: "img", ariaLabel: met ? "Met" : "Not met" }, met ? "✓" : "✕"),
    h("p", { dir: "auto" }, says, " ", reason && h("span", { className: "muted" }, reason)),
  );

/** @type {(url: string, method?: string) => Promise<Grade | undefined>} */
const ask = (url, method = "GET") =>
  fetch(url, { method, headers: { Accept: "application/json" }, signal: AbortSignal.timeout(5000) })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
