// The Reads tab: what an agent would have to read here, with tools and without.

import { schemas } from "../webmcp/bridge.js";
import { counted, find, h, json, say } from "./dom.js";
import { definition, modelContext, tools } from "./offered.js";

/** @param {string} text */
const bytes = (text) => new TextEncoder().encode(text).length;

/** @param {HTMLElement} section */
export function start(section) {
  /** @type {string | undefined} */
  let shown;

  return () => {
    const linked = document.querySelector("script[type='application/ld+json']")?.textContent ?? "";
    const html = bytes(find(document, "#view").innerHTML) - bytes(linked);
    // Where the browser cannot list tools, the page still has the schemas of the whole demo.
    const offered = modelContext
      ? [...tools.values()].map(definition)
      : Object.values(schemas).map(({ input }) => input);
    const size = bytes(JSON.stringify(offered));
    const label = modelContext
      ? `Definitions of ${counted(tools.size, "tool")}`
      : "This demo’s input schemas";
    const sizes = { "The page’s HTML": html, [label]: size, "JSON-LD": bytes(linked) };

    const max = Math.max(...Object.values(sizes));
    find(section, "#sizes").replaceChildren(
      ...Object.entries(sizes).flatMap(([title, value]) => [
        h("dt", {}, title),
        h("dd", {}, `${value.toLocaleString("en")} bytes`),
        h("dd", { ariaHidden: "true" }, h("progress", { max, value })),
      ]),
    );
    const share = `The tool definitions are ${Math.round((100 * size) / html)}% of the size of the HTML.`;
    say(
      find(section, "#comparison"),
      modelContext ? share : "This browser cannot list the tools to measure them.",
    );

    if (linked === shown) return;
    shown = linked;
    find(section, "#linked-data").replaceChildren(
      linked ? json(JSON.parse(linked)) : "This page has none.",
    );
  };
}
