// What a check can do to the preview: act as the agent, act as the person, and look.

/** A check's verdict. Its message tells the learner what to do next. */
export class Failure extends Error {}
/** Thrown by a check that this browser cannot run. */
export class NotRun extends Error {}

/** @typedef {{text: string, failed: boolean}} Answer */
/** @typedef {WebMCP.Tool & {inputSchema: any}} Tool */
/** @typedef {string | (() => string)} Advice */

/** Polls are counted, not timed, so that a busy machine does not fail a right answer. */
const POLLS = { change: 25, answer: 150 };

/** Calls pass through the browser's own process, so each poll waits for an answer from it too. */
async function pause() {
  await document.modelContext?.getTools();
  await new Promise((resolve) => setTimeout(resolve, 20));
}

/**
 * Reads a result in any convention that agents understand.
 * @param {string} text
 * @returns {boolean}
 */
function isFailure(text) {
  try {
    const { success, ok, isError, error, errors, content } = JSON.parse(text);
    if (success === false || ok === false || isError || error || errors?.length) return true;
    return Array.isArray(content) && content.some((block) => isFailure(block.text));
  } catch {
    return false;
  }
}

export class Page {
  #preview;

  /**
   * @param {import("./preview.js").Preview} preview
   * @param {string} source
   */
  constructor(preview, source) {
    this.#preview = preview;
    /** The draft as typed: what a reader that runs no scripts would get. */
    this.source = source;
  }

  /** The preview's global object. */
  get window() {
    return /** @type {Window & typeof globalThis & Record<string, any>} */ (this.#preview.window);
  }

  get #run() {
    return /** @type {import("./preview.js").Run} */ (this.#preview.frame?.run);
  }

  /** Errors that the draft has not caught. */
  get errors() {
    return this.#preview.errors;
  }

  /** The URLs that the page has fetched. */
  get requests() {
    return this.#run.requests.map(({ url }) => url);
  }

  /**
   * @param {unknown} condition
   * @param {Advice} advice
   */
  expect(condition, advice) {
    if (!condition) throw new Failure(typeof advice === "string" ? advice : advice());
  }

  /**
   * Waits until a condition holds, and gives its value.
   * @template T
   * @param {() => T | Promise<T>} condition
   * @param {Advice} advice
   */
  async until(condition, advice, polls = POLLS.change) {
    let value = await condition();
    for (let left = polls; !value && left > 0; left--) {
      await this.settle();
      value = await condition();
    }
    this.expect(value, advice);
    return /** @type {NonNullable<T>} */ (value);
  }

  /** Gives the page a moment, and its requests up to ten seconds. */
  async settle() {
    let left = 500;
    do await pause();
    while (this.#run.requests.some(({ done }) => !done) && --left);
    this.expect(left, "The server does not answer. See that it runs, then check again.");
  }

  /**
   * Ends the check as “Not run” on the polyfill.
   * @param {string} reason
   */
  needsNative(reason) {
    if (this.#preview.polyfill) throw new NotRun(reason);
  }

  /**
   * Runs the draft on a new page.
   * @param {{webmcp?: boolean}} [options] With `webmcp: false`, as in a browser that has none.
   */
  async restart(options) {
    await this.#preview.run(this.source, options);
    await this.settle();
  }

  /** Makes the page's requests fail until the checks end, or work again. */
  setOffline(offline = true) {
    this.#run.offline = offline;
  }

  /**
   * Asks the practice server, behind the page's back.
   * @param {string} path
   * @returns {Promise<any>}
   */
  async server(path = "api/state", method = "GET") {
    await this.settle();
    return (await fetch(new URL(path, this.window.location.href), { method })).json();
  }

  /** @param {string} selector */
  find(selector) {
    const found = this.window.document.querySelector(selector);
    this.expect(found, `The page has no \`${selector}\` any more. Put it back, or start over.`);
    return /** @type {HTMLElement} */ (found);
  }

  /** @param {string} selector */
  text(selector) {
    return this.find(selector).textContent.replace(/\s+/g, " ").trim();
  }

  /** @param {string} selector */
  async click(selector) {
    this.find(selector).click();
    await this.settle();
  }

  /**
   * Fills in the form and presses its button, as a person would.
   * @param {Record<string, string>} values
   */
  async submit(values = {}) {
    for (const [name, value] of Object.entries(values)) {
      Object.assign(this.find(`form [name="${name}"]`), { value });
    }
    await this.click("form :is(button:not([type=button], [type=reset]), [type=submit])");
  }

  async toolNames() {
    return (await this.#preview.tools()).map(({ name }) => name).sort();
  }

  /**
   * Waits until the browser lists a tool.
   * @param {string} name
   * @param {string} advice
   */
  async tool(name, advice = "Register it under exactly that name.") {
    /** @type {WebMCP.Tool[]} */
    let tools = [];
    const found = async () => {
      tools = await this.#preview.tools();
      return tools.find((tool) => tool.name === name);
    };
    const listed = () => tools.map((tool) => `\`${tool.name}\``).join(", ") || "no tools";
    const missing = () => `\`${name}\` is missing: the browser lists ${listed()}. ${advice}`;
    return /** @type {Tool} */ (await this.until(found, missing));
  }

  /**
   * Waits until the browser lists these tools and no others.
   * @param {string[]} names
   * @param {string} advice
   */
  async toolsBecome(names, advice) {
    let listed = "";
    const match = async () => {
      listed = (await this.toolNames()).join(", ");
      return listed === names.toSorted().join(", ");
    };
    await this.until(
      match,
      () => `The browser lists ${listed ? `\`${listed}\`` : "no tools"}. ${advice}`,
    );
  }

  /**
   * Starts a call as an agent, without waiting for its end.
   * @param {string} name
   * @param {object} input
   */
  async start(name, input = {}) {
    const controller = new AbortController();
    const call = {
      ended: false,
      /** What the browser said, if it refused the call or the tool threw. */
      refusal: "",
      text: "",
      cancel: () => controller.abort(),
      /**
       * @param {string} advice For a call that ends without an answer, or not at all.
       * @returns {Promise<Answer>}
       */
      answer: async (advice = "Return a result on every path, and never throw.") => {
        const waiting = `The agent is still waiting for \`${name}\`. ${advice}`;
        await this.until(() => call.ended, waiting, POLLS.answer);
        this.expect(!call.refusal, `The agent got only “${call.refusal}”. ${advice}`);
        this.expect(
          !/^(undefined|null|)$/.test(call.text),
          `The agent got nothing back. ${advice}`,
        );
        return { text: call.text, failed: isFailure(call.text) };
      },
    };
    this.#preview.execute(await this.tool(name), input, controller.signal).then(
      (text) => Object.assign(call, { ended: true, text: text ?? "" }),
      (error) => Object.assign(call, { ended: true, refusal: error?.message || "an error" }),
    );
    await this.settle();
    return call;
  }

  /**
   * Calls a tool as an agent, and waits for the answer.
   * @param {string} name
   * @param {object} [input]
   * @param {string} [advice] For a call that ends without an answer, or not at all.
   */
  async call(name, input, advice) {
    return (await this.start(name, input)).answer(advice);
  }
}
