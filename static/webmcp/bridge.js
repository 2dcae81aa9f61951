// The bridge between htmx and WebMCP: all that a page's own tools need to import.
// It is kept small, because no script tool exists until this file has arrived.

import { detected } from "./detect.js";

/**
 * What the server put in `<script type="application/json" id="tool-schemas">`, by tool name.
 * @type {Record<string, { input: object, output?: object }>}
 */
export const schemas = JSON.parse(document.getElementById("tool-schemas")?.textContent ?? "{}");

/**
 * @callback Register
 * @param {Pick<WebMCP.ModelContext, "registerTool">} modelContext
 * @param {AbortSignal} signal Aborts when the element leaves the page.
 * @param {HTMLElement} element
 * @returns {void}
 */

/** @type {{ selector: string, register: Register, element?: Element, life?: AbortController }[]} */
const scopes = [];

/** @type {Promise<unknown>} */
let registrations = Promise.resolve();

/**
 * Ties tools to an element: swapped in, registered; swapped out, gone. An element that a morph
 * keeps also keeps its tools. Without WebMCP, `register` is never called.
 * @param {string} selector
 * @param {Register} register
 */
export function whilePresent(selector, register) {
  scopes.push({ selector, register });
  syncTools();
}

/** Brings the tool list in line with the page, and resolves when the browser has it. */
export async function syncTools() {
  const { modelContext } = await detected;
  if (!modelContext) return;
  const changed = scopes
    .map((scope) => ({ scope, element: document.querySelector(scope.selector) ?? undefined }))
    .filter(({ scope, element }) => element !== scope.element);
  // Old tools go first, since a name that is still taken cannot be registered.
  for (const { scope } of changed) scope.life?.abort();
  for (const { scope, element } of changed) {
    scope.element = element;
    scope.life = new AbortController();
    if (element instanceof HTMLElement) {
      scope.register(watched(modelContext), scope.life.signal, element);
    }
  }
  await registrations;
}

new MutationObserver(syncTools).observe(document, { childList: true, subtree: true });

/**
 * The browser's `registerTool`, awaited on the caller's behalf: the API can exist and still refuse.
 * @param {WebMCP.ModelContext} modelContext
 * @returns {Pick<WebMCP.ModelContext, "registerTool">}
 */
function watched(modelContext) {
  /** @type {(tool: WebMCP.ModelContextTool, options?: { signal?: AbortSignal }) => Promise<void>} */
  const register = async (tool, options) => {
    const { name } = tool;
    /** @type {WebMCP.ToolExecuteCallback} */
    const execute = (input, client) => answer(name, input, () => tool.execute(input, client));
    try {
      await modelContext.registerTool({ ...tool, execute }, options);
    } catch (error) {
      if (options?.signal?.aborted) return;
      console.error(`Could not register the tool ${name}.`, error);
      emit("webmcp:refused", { name, error });
    }
  };
  return {
    registerTool(tool, options) {
      const registered = register(/** @type {WebMCP.ModelContextTool} */ (tool), options);
      registrations = registrations.then(() => registered);
      return registered;
    },
  };
}

/**
 * The latest `webmcp:call` events' details, for a listener that loads after the tools do.
 * @type {AgentCall[]}
 */
export const recentCalls = [];

/**
 * Runs an agent's call. It never throws, since clients lose a thrown error's message, and it
 * resolves only when the tool list matches the page that the call left behind.
 * @param {string} name
 * @param {object} input
 * @param {() => unknown} run
 */
export function answer(name, input, run) {
  const started = performance.now();
  const answered = (async () => {
    try {
      return await run();
    } catch (error) {
      console.error(error);
      return failure("outcome_unknown", `The page failed (${error}). Reload it and check.`);
    } finally {
      await syncTools();
    }
  })();
  const ended = answered.then(() => performance.now());
  const call = { name, input, answer: answered, started, ended };
  if (recentCalls.push(call) > 50) recentCalls.shift();
  emit("webmcp:call", call);
  return answered;
}

/**
 * Makes a tool's one request, swaps in the HTML that comes back, and resolves to the result.
 * @param {"GET" | "POST"} method
 * @param {string} url
 * @param {object} [input]
 * @param {{ signal?: AbortSignal, byAgent?: boolean }} [options] `execute`'s second argument.
 * @returns {Promise<ToolResult>}
 */
export async function call(method, url, input, options) {
  const { request } = await import("./request.js");
  return request(method, url, input ?? {}, options ?? {});
}

/**
 * The same result as an MCP content block, for clients that expect one.
 * @param {ToolResult} result
 */
export function asContent(result) {
  const content = [{ type: "text", text: JSON.stringify(result) }];
  return result.success ? { content } : { content, isError: true };
}

/** @type {(code: string, message: string) => ToolResult} */
export const failure = (code, message) => ({ success: false, isError: true, code, message });

/** @type {(type: string, detail: object) => void} */
export const emit = (type, detail) => document.dispatchEvent(new CustomEvent(type, { detail }));
