import { diffArrays } from "../vendor/diff/libesm/diff/array.js";
import { element } from "./dom.js";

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
