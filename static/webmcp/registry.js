// Today's registerTool, getTools and executeTool, on top of an API that falls short of them.

/** @typedef {WebMCP.ModelContextTool} Tool */
/** @typedef {{ signal?: AbortSignal }} Options */

const NO_HINTS = { readOnlyHint: false, untrustedContentHint: false, consequentialHint: false };

/** @param {(tool: Tool, options: Options) => unknown} register Tells the underlying API. */
export function registry(register) {
  /** @type {Map<string, Tool>} */
  const tools = new Map();

  return {
    tools,

    /** @type {(tool: Tool, options?: Options) => Promise<void>} */
    async registerTool(tool, options = {}) {
      const { name } = tool;
      options.signal?.throwIfAborted();
      if (tools.has(name)) throw new DOMException(`${name} is taken.`, "InvalidStateError");
      const forget = () => tools.get(name) === tool && tools.delete(name);
      tools.set(name, tool);
      options.signal?.addEventListener("abort", forget);
      try {
        await register(tool, options);
      } catch (error) {
        forget();
        throw error;
      }
    },

    async getTools() {
      const listed = [...tools.values()].map(({ execute, annotations, ...described }) => ({
        title: "",
        ...described,
        ...(annotations && { annotations: { ...NO_HINTS, ...annotations } }),
        origin,
        window,
      }));
      return listed.sort((a, b) => (a.name < b.name ? -1 : 1));
    },

    /**
     * As in Chrome, a tool that is unregistered while it runs still answers.
     * @type {(tool: { name: string }, input?: object | string, options?: Options) => Promise<string>}
     */
    async executeTool({ name }, input = {}, { signal = new AbortController().signal } = {}) {
      signal.throwIfAborted();
      const tool = tools.get(name);
      if (!tool) throw new DOMException(`There is no tool ${name}.`, "UnknownError");
      // Clients written for the polyfill send a JSON string.
      const copy = JSON.parse(typeof input === "string" ? input : JSON.stringify(input));
      const result = await new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        Promise.resolve(tool.execute(copy, { signal })).then(resolve, reject);
      });
      return typeof result === "object" ? JSON.stringify(result) : String(result);
    },
  };
}
