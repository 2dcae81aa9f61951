/// <reference types="webmcp-types" />

/** What every tool answers. */
interface ToolResult {
  success: boolean;
  message: string;
  isError?: boolean;
  code?: string;
  // biome-ignore lint/suspicious/noExplicitAny: each tool adds fields of its own
  [field: string]: any;
}

/** A call to a tool. Its times are from `performance.now()`. */
interface AgentCall {
  name: string;
  input: object;
  answer: Promise<unknown>;
  started: number;
  ended: Promise<number>;
}

/** The part of htmx 4's request context that the bridge uses. */
interface HtmxContext {
  sourceElement: Element;
  sourceEvent?: Event;
  swap: string;
  text: string;
  replace?: string;
  fetch?: (url: string, init: HtmxRequest) => Promise<Response>;
  request: HtmxRequest;
}

interface HtmxRequest extends RequestInit {
  action?: string;
  headers: Record<string, string>;
  timeout?: number | string;
}

interface HtmxHistoryUpdate {
  type: "push" | "replace";
  path: string;
}

declare const htmx: {
  config: { defaultTimeout: number };
  parseInterval(interval: number | string): number;
  swap(context: object): Promise<void>;
};

declare const WebMCPPolyfill: {
  initializeWebMCPPolyfill(): void;
  cleanupWebMCPPolyfill(): void;
};

interface DocumentEventMap {
  "htmx:config:request": CustomEvent<{ ctx: HtmxContext }>;
  "htmx:before:request": CustomEvent<{ ctx: HtmxContext }>;
  "htmx:before:swap": CustomEvent<{ ctx: HtmxContext }>;
  "htmx:after:settle": CustomEvent<{ task: { swapSpec: Record<string, unknown> } }>;
  "htmx:after:swap": CustomEvent<{ ctx: HtmxContext }>;
  "htmx:after:history:update": CustomEvent<{ history: HtmxHistoryUpdate }>;
  "htmx:finally:request": CustomEvent<{ ctx: HtmxContext }>;
  /** An agent has called a tool. */
  "webmcp:call": CustomEvent<AgentCall>;
  /** The browser would not register a tool. */
  "webmcp:refused": CustomEvent<{ name: string; error: Error }>;
  /** A request is about to leave. Listeners may add headers. */
  "webmcp:request": CustomEvent<{ headers: Record<string, string> }>;
  /** A request has ended, well or badly, and the page shows its HTML. */
  "webmcp:response": CustomEvent<{
    method: string;
    byAgent: boolean;
    source?: Element;
    response?: Response;
    result?: ToolResult;
  }>;
}

interface SubmitEvent {
  readonly agentInvoked?: boolean;
  respondWith(answer: Promise<unknown>): void;
}

interface Navigator {
  readonly modelContext?: WebMCP.ModelContext;
}
