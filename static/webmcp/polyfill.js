// Loads @mcp-b/webmcp-polyfill, and makes it behave as Chrome does. Left alone, it wants input as
// a JSON string, gives `execute` no signal, drops consequentialHint, fails a call whose tool is
// unregistered while it runs, fires toolactivated on window and never fires toolcancel.

import { answer, schemas } from "./bridge.js";
import { formNamed, formTool } from "./form-tool.js";
import { announce, registry } from "./registry.js";

/** @returns {Promise<WebMCP.ModelContext>} */
export async function install() {
  await load(new URL("../vendor/webmcp-polyfill/index.iife.js", import.meta.url).href);
  const prototype = Object.getPrototypeOf(document.modelContext);
  const { registerTool, getTools } = prototype;
  const adapted = registry((tool, options) =>
    registerTool.call(document.modelContext, tool, options),
  );

  // The polyfill registers the page's forms as it loads, so it has to start again once adapted.
  WebMCPPolyfill.cleanupWebMCPPolyfill();
  Object.assign(prototype, {
    /** @type {typeof adapted.registerTool} */
    registerTool: (tool, options) => adapted.registerTool(improvedIfForm(tool), options),
    // Its own getTools is still the one that knows when a header forbids WebMCP.
    getTools: () => getTools.call(document.modelContext).then(adapted.getTools),
    executeTool: adapted.executeTool,
  });
  WebMCPPolyfill.initializeWebMCPPolyfill();

  addEventListener("toolactivated", (event) => {
    const { toolName } = /** @type {ToolActivatedEvent} */ (event);
    announce(document.modelContext, "toolactivated", toolName);
  });
  return /** @type {WebMCP.ModelContext} */ (document.modelContext);
}

/** @param {string} src */
function load(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

/**
 * The polyfill's form tools throw on input that a field cannot hold, and fail when a swap changes
 * the form's options. Where the server has given a schema, the bridge's own form tool runs instead.
 * @type {(tool: WebMCP.ModelContextTool) => WebMCP.ModelContextTool}
 */
function improvedIfForm(tool) {
  const { name } = tool;
  const form = formNamed(name);
  if (!form) return tool;
  if (!schemas[name]) return { ...tool, execute: highlighted(form, tool) };
  const { execute, ...described } = formTool(form);
  return {
    ...described,
    execute: (input, options) => answer(name, input, () => execute(input, options)),
  };
}

/** @type {(form: HTMLFormElement, tool: WebMCP.ModelContextTool) => WebMCP.ToolExecuteCallback} */
function highlighted(form, { name, execute }) {
  let running = 0;
  return async (input, options) => {
    // A reset is the only way to end a call that the polyfill is holding.
    const cancel = () => {
      form.reset();
      announce(document.modelContext, "toolcancel", name);
    };
    options.signal.addEventListener("abort", cancel);
    form.toggleAttribute("data-tool-active", ++running > 0);
    try {
      return await execute(input, options);
    } finally {
      form.toggleAttribute("data-tool-active", --running > 0);
      options.signal.removeEventListener("abort", cancel);
    }
  };
}
