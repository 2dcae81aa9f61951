// Says whether this browser has WebMCP, in every element marked data-support, and works the
// polyfill's switches, marked data-polyfill="on" or "off".

import { choosePolyfill, detected, refused } from "../webmcp/detect.js";

/** @param {string} state */
function show(state) {
  for (const element of document.querySelectorAll("[data-support]")) {
    element.setAttribute("data-support", state);
  }
}

document.addEventListener("click", ({ target }) => {
  const choice = target instanceof Element && target.closest("button")?.closest("[data-polyfill]");
  if (!choice) return;
  try {
    choosePolyfill(choice.getAttribute("data-polyfill") === "on");
    location.reload();
  } catch {
    choice.textContent = "Allow site data first";
  }
});

const { modelContext, support } = await detected;

// The polyfill stays off on an insecure origin too, so it is not offered there.
const offer = isSecureContext && { native: "", polyfill: "off", unavailable: "on" }[support];
for (const element of document.querySelectorAll("[data-polyfill]")) {
  element.toggleAttribute("hidden", element.getAttribute("data-polyfill") !== offer);
}

try {
  // A header can forbid an API that exists. A page with only form tools would never be told.
  await modelContext?.getTools();
  show(modelContext || isSecureContext ? support : "insecure");
} catch {
  show("refused");
}
refused.then(() => show("refused"));
