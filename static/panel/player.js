// Plays one scenario: its calls in order, for real, on whatever the sandbox holds by now.

import { call as request } from "../webmcp/bridge.js";
import { changed, changes, failed } from "./log.js";
import { demo, refresh, tools } from "./offered.js";
import { run } from "./run.js";

/**
 * A call as webmcp-evals stores it, with two keys of our own.
 * @typedef {object} Step
 * @property {string} functionName
 * @property {Record<string, unknown>} arguments
 * @property {{ success: boolean }} result Part of what a fresh sandbox answers.
 * @property {"confirm" | "review" | "sign-in"} [person] What the person has to do.
 * @property {boolean} [ifOffered] Skip it if the tool is absent, as `login` is for a member.
 */

/** @typedef {{ id: string, messages: { content: string }[], expectedCall: Step[] }} Scenario */

export class Player {
  /** @type {(import("./log.js").Call | "skipped")[]} One for each step that has begun. */
  made = [];
  /** @type {"ready" | "busy" | "paused" | "finished" | "stopped"} */
  state = "ready";
  /** Whether it goes on to the next step by itself. */
  playing = false;
  /** @type {Step["person"]} */
  waitingFor;
  /** Why it stopped, unless the person stopped it. */
  problem = "";

  /** @type {Map<unknown, unknown>} The ids in the file, and those that this sandbox gave instead. */
  #ids = new Map();
  #timer = 0;

  /**
   * @param {Scenario} scenario
   * @param {() => number} pace Milliseconds between steps.
   * @param {() => Promise<unknown>} begin Awaited before the first step.
   */
  constructor(scenario, pace, begin) {
    this.steps = scenario.expectedCall;
    this.request = scenario.messages[0].content;
    this.pace = pace;
    this.begin = begin;
  }

  get over() {
    return this.state === "finished" || this.state === "stopped";
  }

  /** @param {boolean} playing False for one step, or to pause after the step under way. */
  go(playing) {
    const pausing = this.playing && !playing;
    this.playing = playing;
    clearTimeout(this.#timer);
    if (!pausing) this.#next();
    changed();
  }

  stop(problem = "") {
    clearTimeout(this.#timer);
    Object.assign(this, { state: "stopped", playing: false, waitingFor: undefined, problem });
    const last = this.made.at(-1);
    if (typeof last === "object" && last.took === undefined) last.cancel?.();
    changed();
  }

  async #next() {
    if (this.over || this.state === "busy") return;
    this.state = "busy";
    if (!this.made.length) await this.begin();
    if (this.over) return;
    await this.#perform(this.steps[this.made.length]);
    if (this.over) return;
    this.waitingFor = undefined;
    this.state = this.made.length < this.steps.length ? "paused" : "finished";
    this.playing &&= !this.over;
    if (this.playing) this.#timer = setTimeout(() => this.#next(), this.pace());
    changed();
  }

  /** @param {Step} step */
  async #perform({ functionName: name, arguments: stored, result, person, ifOffered }) {
    await refresh();
    if (!tools.has(name) && !this.made.length && !ifOffered) await goHome();
    this.waitingFor = person;
    changed();
    if (person === "sign-in") await this.#offered(name);
    if (this.over) return;
    if (!tools.has(name) && ifOffered) return void this.made.push("skipped");

    const pairs = Object.entries(stored).map(([key, value]) => [
      key,
      isId(key) ? (this.#ids.get(value) ?? value) : value,
    ]);
    const { request } = this;
    const { call, done } = run({ name, input: Object.fromEntries(pairs), by: "script", request });
    this.made.push(call);
    await done;
    if (this.over) return;
    if (Object(call.result).code === "cancelled") this.stop(`${name} was cancelled.`);
    else if (failed(call) && result.success) this.stop(`The script needs ${name} to succeed.`);
    else if (!this.#learnIds(result, call.result)) {
      this.stop(`${name} did not find just what the script expects.`);
    }
  }

  /**
   * Resolves when the page offers this tool, or the person has stopped the script.
   * @param {string} name
   */
  async #offered(name) {
    while (!tools.has(name) && !this.over) {
      await new Promise((resolve) => changes.addEventListener("change", resolve, { once: true }));
    }
  }

  /**
   * False if an id is missing or ambiguous: the stored one may be something of the visitor's.
   * @type {(stored: object, actual: unknown) => boolean}
   */
  #learnIds(stored, actual) {
    if (Array.isArray(stored) && stored.length !== Object(actual).length) return false;
    return Object.entries(stored).every(([key, value]) => {
      const given = Object(actual)[key];
      if (value && typeof value === "object") return this.#learnIds(value, given);
      if (isId(key)) this.#ids.set(value, given);
      return !isId(key) || given !== undefined;
    });
  }
}

/** @param {string} key */
const isId = (key) => /^id$|Id$/.test(key);

/** Scenarios start on the demo's first view. */
async function goHome() {
  await request("GET", `/${demo}`, {}, { byAgent: false });
  await refresh();
}
