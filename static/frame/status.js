// Says whether this browser has WebMCP, in every element marked data-support.

import { detected } from "../webmcp/detect.js";

const { support } = await detected;

for (const element of document.querySelectorAll("[data-support]")) {
  element.setAttribute("data-support", support);
}
