// The Source tab: the code behind the selected tool, highlighted by the server.

import { schemas } from "../webmcp/bridge.js";
import { find, h } from "./dom.js";
import { changed } from "./log.js";
import { demo, selection, tools } from "./offered.js";

/** @param {HTMLElement} section */
export function start(section) {
  const picker = find(section, "#source-tool", HTMLSelectElement);
  const excerpts = find(section, "#excerpts");
  // The page's schemas name its tools even where the browser cannot list them.
  const names = new Set([...tools.keys(), ...Object.keys(schemas)]);
  let shown = "";

  picker.onchange = () => {
    selection.name = picker.value;
    changed();
  };

  /** @param {string} name */
  async function show(name) {
    shown = name;
    const html = await fetch(`/panel/${demo}/source/${encodeURIComponent(name)}${location.search}`)
      .then((response) =>
        response.ok ? response.text() : "This demo’s files do not hold that tool.",
      )
      .catch(() => undefined);
    if (shown !== name) return;
    // The next draw asks again.
    if (!html) shown = "";
    excerpts.innerHTML = html ?? "The server did not answer.";
    excerpts.scrollTop = 0;
  }

  return () => {
    for (const name of tools.keys()) names.add(name);
    selection.name ||= [...names][0] ?? "";
    names.add(selection.name);
    if (picker.length !== names.size) {
      picker.replaceChildren(...[...names].sort().map((name) => h("option", {}, name)));
    }
    picker.value = selection.name;
    if (shown !== selection.name) show(selection.name);
  };
}
