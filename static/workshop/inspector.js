// The Inspector asks each tool's frame for its id. If the frame goes before it answers, the Inspector
// gives up after two seconds and puts "(null)" over its newer list, and the tool cannot be called.

const INSPECTOR_WAITS_MS = 2000;

/**
 * Has the Inspector list the tools again once it has given up on a frame. Only after a short-lived
 * frame, since each new list wipes the arguments that were typed there.
 * @param {import("./preview.js").Preview} preview
 */
export function keepInspectorCurrent(preview) {
  let lastRun = -Infinity;
  let timer = 0;
  const announce = () => document.modelContext?.dispatchEvent(new Event("toolchange"));

  preview.addEventListener("replace", () => {
    const lived = performance.now() - lastRun;
    lastRun = performance.now();
    if (lived > INSPECTOR_WAITS_MS) return;
    clearTimeout(timer);
    timer = setTimeout(announce, INSPECTOR_WAITS_MS + 500);
  });
}
