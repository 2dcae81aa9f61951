import { element } from "../frame/element.js";
import { registry } from "../webmcp/registry.js";
import { compile } from "./compile.js";

/** @typedef {import("./compile.js").Note} Note */
/**
 * What the page shares with frame.js for one run of a draft.
 * @typedef {object} Run
 * @property {string} html
 * @property {boolean} webmcp False to play a browser that has none.
 * @property {typeof registry} [registry] Makes the polyfill call tools as Chrome does.
 * @property {boolean} started
 * @property {boolean} offline
 * @property {{url: string, done: boolean}[]} requests
 * @property {(error: Note) => void} report
 */
/** @typedef {HTMLIFrameElement & {run?: Run}} Frame */

/**
 * The frame that runs a draft. Fires `replace` before each run, `load` after it, and `notes` when it
 * has more to say.
 */
export class Preview extends EventTarget {
  /** @type {Note[]} */
  errors = [];
  /** @type {Note[]} */
  warnings = [];
  /** @type {Frame | undefined} */
  frame;
  #endRun = () => {};

  /**
   * @param {HTMLElement} container
   * @param {object} options
   * @param {string} options.url
   * @param {string} options.language
   * @param {boolean} options.polyfill
   * @param {(load: () => Promise<unknown>) => Promise<void>} options.guard Wraps each load.
   */
  constructor(container, { url, language, polyfill, guard }) {
    super();
    this.container = container;
    this.url = url;
    this.language = language;
    this.polyfill = polyfill;
    this.guard = guard;
  }

  get window() {
    return /** @type {(Window & typeof globalThis) | null | undefined} */ (
      this.frame?.contentWindow
    );
  }

  /** The frame's own `modelContext`. */
  get context() {
    return this.frame?.contentDocument?.modelContext;
  }

  /**
   * Runs a draft on a new page, with a practice server that is empty again.
   * @param {string} draft
   */
  run(draft, { webmcp = true } = {}) {
    return this.guard(() => this.#load(draft, webmcp));
  }

  /**
   * @param {string} draft
   * @param {boolean} webmcp
   * @returns {Promise<void>}
   */
  async #load(draft, webmcp, retries = 2) {
    this.#endRun();
    const { html, errors, warnings, release } = compile(draft, this.language);
    Object.assign(this, { errors, warnings });

    /** @param {Note} error */
    const report = (error) => {
      if (errors.length > 4 || errors.some(({ message }) => message === error.message)) return;
      errors.push(error);
      this.dispatchEvent(new Event("notes"));
    };
    /** @type {Run} */
    const run = { html, webmcp, report, started: false, offline: false, requests: [] };
    if (this.polyfill) run.registry = registry;
    const query = this.polyfill && webmcp ? "?polyfill" : "";
    const src = `${this.url}/${crypto.randomUUID()}/${query}`;
    const frame = Object.assign(element("iframe", { title: "Preview of your page", src }), { run });
    // WebMCP does not work in an opaque origin. What is left stops pop-ups and top navigation.
    frame.setAttribute("sandbox", "allow-scripts allow-forms allow-same-origin");
    this.dispatchEvent(new Event("replace"));
    this.frame = frame;
    this.container.replaceChildren(frame);
    this.dispatchEvent(new Event("notes"));

    await new Promise((resolve) => {
      frame.addEventListener("load", resolve, { once: true });
      this.#endRun = () => {
        release();
        resolve(undefined);
      };
    });
    if (this.frame !== frame) return;
    // In Chromium 156, a frame that uses WebMCP in its first moments gets, about once in a hundred
    // loads, a modelContext that never answers. A new frame cures it.
    const silence = new Promise((resolve) => setTimeout(resolve, 1000, "dead"));
    const health = await Promise.race([this.tools().catch(() => []), silence]);
    if (this.frame !== frame) return;
    if (health === "dead" && retries) return this.#load(draft, webmcp, retries - 1);
    if (!run.started) {
      report({
        message: "The preview did not load. See that the server runs, then press Restart.",
      });
    }
    this.#fitTo(frame);
    this.dispatchEvent(new Event("load"));
  }

  /**
   * Follows the page's height, so that a short page leaves room for the tool list.
   * @param {Frame} frame
   */
  #fitTo(frame) {
    const root = frame.contentDocument?.documentElement;
    if (!root || !this.window) return;
    new this.window.ResizeObserver(() => {
      // A frame later, or the browser would report a resize loop.
      requestAnimationFrame(() => {
        if (frame.isConnected) this.container.style.setProperty("--page", `${root.offsetHeight}px`);
      });
    }).observe(root);
  }

  /** @param {Node} notice What to show instead of the frame. */
  stop(notice) {
    this.#endRun();
    Object.assign(this, { frame: undefined, errors: [], warnings: [] });
    this.container.replaceChildren(notice);
    this.dispatchEvent(new Event("notes"));
    this.dispatchEvent(new Event("load"));
  }

  async tools() {
    return (await this.context?.getTools()) ?? [];
  }

  /**
   * @param {WebMCP.Tool} tool
   * @param {object} input
   * @param {AbortSignal} [signal]
   * @returns {Promise<string | null>}
   */
  execute(tool, input, signal) {
    const context = /** @type {any} */ (this.context);
    return context.executeTool(tool, input, { signal });
  }
}
