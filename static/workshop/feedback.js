// What the page tells the learner: notes on the file, the checks' results, and the solution's diff.

import { element } from "../frame/element.js";
import { diffArrays } from "../vendor/diff/libesm/diff/array.js";

const LABELS = {
  todo: "To do",
  running: "Running",
  passed: "Passed",
  failed: "Failed",
  "not-run": "Not run",
};

/**
 * A message's text, with whatever stands between backticks set as code.
 * @param {string} message
 */
export function withCode(message) {
  return message.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/**
 * @param {import("./compile.js").Note} note
 * @param {string} className
 * @param {(line: number) => void} goToLine
 */
export function noteItem({ line, message }, className, goToLine) {
  const link = !!line && element("button", { onclick: () => goToLine(line) }, `Line ${line}`);
  return element("li", { className }, link, " ", ...withCode(message));
}

/** @param {import("./checks.js").Result} result */
export function resultItem({ name, state, message }) {
  const item = element(
    "li",
    {},
    element("span", { className: "ws-verdict" }, LABELS[state]),
    element("span", { className: "ws-check-name" }, ...withCode(name)),
    !!message && element("p", {}, ...withCode(message)),
  );
  item.dataset.state = state;
  return item;
}

/**
 * The lines that turn one text into another, as <del>, <ins> and <span> elements.
 * @param {string} from
 * @param {string} to
 */
export function diffLines(from, to) {
  const changes = diffArrays(from.trimEnd().split("\n"), to.trimEnd().split("\n"));
  return changes.flatMap(({ added, removed, value }) =>
    value.map((line) => element(added ? "ins" : removed ? "del" : "span", {}, `${line}\n`)),
  );
}
