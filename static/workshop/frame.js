// Runs first in the preview frame, as a classic script, and watches the draft that follows it.
//
// The draft comes from the <iframe> element itself. `frameElement` is null for a page that is opened
// on its own or framed by another origin, so neither a link nor a message can bring code here.

(() => {
  const frame = /** @type {import("./preview.js").Frame | null} */ (frameElement);
  const run = frame?.run;
  // A draft that reloads its own page would otherwise do so for ever.
  if (!run || run.started) return;
  run.started = true;

  /** @param {unknown} error */
  function report(error, line = 0) {
    const { name, stack } = Object(error);
    // An aborted signal is how a tool is meant to end.
    if (name === "AbortError") return;
    const inDraft = /blob:\S+:(\d+):\d+/.exec(stack ?? "")?.[1];
    run?.report({ message: String(error), line: Number(inDraft ?? line) || undefined });
  }
  addEventListener("error", (event) => {
    report(event.error ?? event.message, event.filename.startsWith("blob:") ? event.lineno : 0);
  });
  addEventListener("unhandledrejection", (event) => report(event.reason));
  addEventListener("pagehide", ({ persisted }) => {
    // The learner left the lesson, and the browser keeps it, frame and all, for Back.
    if (persisted) return;
    report("The preview left the page, and its tools with it. Do not set `location` or reload.");
  });

  // A loop is endless if the event loop has had no turn for a second. Timers are throttled in a
  // background tab, so a message marks the turn.
  const turn = new MessageChannel();
  let [busySince, rounds] = [0, 0];
  turn.port1.onmessage = () => {
    rounds = 0;
  };
  /** @param {number} line */
  function guardLoop(line) {
    if (rounds++ === 0) {
      busySince = performance.now();
      turn.port2.postMessage(null);
    } else if (rounds > 100 && performance.now() - busySince > 1000) {
      const message = `The loop on line ${line} was stopped after a second. Give it a way to end.`;
      throw new RangeError(message);
    }
  }

  /** @param {string} name */
  const refuse = (name) => () => {
    const why =
      "freezes the page, and the agent's call with it. Use a <dialog> or the page itself.";
    report(new Error(`\`${name}()\` ${why}`));
  };

  const realFetch = fetch;
  /** @type {typeof fetch} */
  async function watchedFetch(resource, options) {
    const request = {
      url: resource instanceof Request ? resource.url : `${resource}`,
      done: false,
    };
    run?.requests.push(request);
    try {
      if (!run?.offline) return await realFetch(resource, options);
      // A real failure never comes within the same task.
      await new Promise((resolve) => setTimeout(resolve));
      throw new TypeError("Failed to fetch");
    } finally {
      request.done = true;
    }
  }

  // The polyfill cannot add pseudo-classes to CSS, so attributes stand in for them.
  const html = run.registry
    ? run.html.replace(/:(tool-(?:form|submit)-active)(?![\w-])/gi, "[data-$1]")
    : run.html;

  /** @type {(form: HTMLFormElement, tool: WebMCP.ModelContextTool) => WebMCP.ToolExecuteCallback} */
  function markingActive(form, tool) {
    let calls = 0;
    /** @param {number} change */
    function mark(change) {
      calls += change;
      const button = [...form.elements].find((each) => "type" in each && each.type === "submit");
      form.toggleAttribute("data-tool-form-active", calls > 0);
      button?.toggleAttribute("data-tool-submit-active", calls > 0);
    }
    return async (input, call) => {
      mark(+1);
      try {
        return await tool.execute(input, call);
      } finally {
        mark(-1);
      }
    };
  }

  /**
   * The browser drops what a tool throws. The learner needs to see it, so it is noted on the way.
   * @type {(tool: WebMCP.ModelContextTool) => WebMCP.ToolExecuteCallback}
   */
  const reportingErrors = (tool) => async (input, call) => {
    try {
      return await tool.execute(input, call);
    } catch (error) {
      report(error);
      throw error;
    }
  };

  Object.assign(window, {
    guardLoop,
    fetch: watchedFetch,
    alert: refuse("alert"),
    confirm: refuse("confirm"),
    prompt: refuse("prompt"),
    writeDraft: () => document.write(html),
  });

  // Added late, so that it comes after the draft's own listeners.
  addEventListener("load", () => {
    addEventListener("submit", (event) => {
      const form = /** @type {HTMLFormElement} */ (event.target);
      if (event.defaultPrevented || form.method === "dialog") return;
      event.preventDefault();
      report("The form was about to load a new page. Call `event.preventDefault()` on submit.");
    });
  });

  // The polyfill still offers the old spelling, which would pass here and fail in Chrome.
  Reflect.deleteProperty(navigator, "modelContext");
  if (!run.webmcp) {
    Reflect.deleteProperty(Document.prototype, "modelContext");
    Reflect.deleteProperty(window, "ModelContext");
  }

  // Tools are wrapped through the prototype: reading `document.modelContext` so early can leave it dead.
  const prototype = Reflect.get(window, "ModelContext")?.prototype;
  if (!prototype) return;
  const { registerTool } = prototype;
  /** @type {(tool: any, options: any) => Promise<void>} */
  let register = (tool, options) => registerTool.call(document.modelContext, tool, options);
  if (run.registry) {
    const { registerTool, getTools, executeTool } = run.registry(register);
    Object.assign(prototype, { getTools, executeTool });
    register = registerTool;
  }
  // Async, so that a rejection which nobody handles is this frame's, and not the lesson page's.
  /** @type {(tool: any, options: any) => Promise<void>} */
  prototype.registerTool = async (tool, options) => {
    if (typeof tool?.execute !== "function") return register(tool, options);
    // The polyfill registers forms this way too. They throw to refuse input, which is no error.
    const form = [...document.forms].find((each) => each.getAttribute("toolname") === tool.name);
    const execute = form ? markingActive(form, tool) : reportingErrors(tool);
    return register({ __proto__: tool, ...tool, execute }, options);
  };
})();
