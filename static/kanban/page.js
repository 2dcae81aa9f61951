// The board for a person. Dragging and the arrow keys use the same route as the moveCard tool.

import { call } from "../webmcp/bridge.js";

/** @type {Element | null} */
let dragged = null;

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const closest = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/** @type {(column: Element, except?: Element) => Element[]} */
const cardsOf = (column, except) =>
  [...column.querySelectorAll(".card")].filter((card) => card !== except);

/** @param {string} id */
const focusLinkIn = (id) => document.getElementById(id)?.querySelector("a")?.focus();

/** @type {(card: Element, column: HTMLElement, index: number) => Promise<void>} */
async function move(card, column, index) {
  const input = { cardId: card.id, columnId: column.dataset.column, position: index + 1 };
  await call("POST", "/kanban/cards/move", input, { byAgent: false });
  focusLinkIn(card.id);
}

/** @type {(event: DragEvent, column: Element, card: Element) => number} */
function dropIndex({ clientY }, column, card) {
  const others = cardsOf(column, card);
  const index = others.findIndex((other) => {
    const { top, height } = other.getBoundingClientRect();
    return clientY < top + height / 2;
  });
  return index < 0 ? others.length : index;
}

/** @param {Element} [place] The card that a drop would go above, or else its column. */
function showDrop(place) {
  document.querySelector("[data-drop]")?.removeAttribute("data-drop");
  place?.toggleAttribute("data-drop", true);
}

// A link can be dragged as it is, and each card's link covers the card.
document.addEventListener("dragstart", (event) => {
  dragged = closest(event, ".card");
  if (dragged) event.dataTransfer?.setDragImage(dragged, 20, 20);
});

document.addEventListener("dragover", (event) => {
  const column = closest(event, ".column");
  if (!dragged || !column) return showDrop();
  event.preventDefault();
  showDrop(cardsOf(column, dragged)[dropIndex(event, column, dragged)] ?? column);
});

document.addEventListener("drop", (event) => {
  const column = closest(event, ".column");
  if (!dragged || !column) return;
  event.preventDefault();
  move(dragged, column, dropIndex(event, column, dragged));
});

document.addEventListener("dragend", () => {
  dragged = null;
  showDrop();
});

/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Each press starts from where the last one left the card.
let presses = Promise.resolve();

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && closest(event, ".editor")) {
    document.getElementById("close-editor")?.click();
  }
  const id = closest(event, ".card")?.id;
  const step = event.shiftKey && ARROWS[event.key];
  if (!id || !step) return;
  event.preventDefault();
  presses = presses.then(() => nudge(id, ...step));
});

/** @type {(id: string, across: number, down: number) => Promise<void>} */
async function nudge(id, across, down) {
  const card = document.getElementById(id);
  const from = card?.closest(".column");
  if (!card || !from) return;
  const columns = [...document.querySelectorAll(".column")];
  const to = columns[columns.indexOf(from) + across];
  if (!(to instanceof HTMLElement)) return;
  const index = cardsOf(from).indexOf(card) + down;
  const last = cardsOf(to, card).length;
  if (across || (index >= 0 && index <= last)) await move(card, to, Math.min(index, last));
}

// When the editor closes, the keyboard goes back to what was being edited.
/** @type {string | undefined} */
let editing;

document.addEventListener("webmcp:request", () => {
  editing = document.getElementById("close-editor")?.dataset.returnTo;
});

document.addEventListener("webmcp:response", () => {
  if (editing && !document.getElementById("close-editor")) focusLinkIn(editing);
});

// Save sends only what was edited, so that it does not undo what another tab has changed since.
// Move leaves the editor open while something in it is unsaved.
document.addEventListener("htmx:config:request", (event) => {
  const { sourceElement: form, request } = event.detail.ctx;
  /** @type {NodeListOf<HTMLInputElement | HTMLTextAreaElement>} */
  const texts = document.querySelectorAll(".editor :is([name=title], [name=description])");
  const unedited = [...texts].filter(({ value, defaultValue }) => value === defaultValue);
  const edited = unedited.length < texts.length;
  if (edited && form.matches(".move")) request.action = request.action?.replace("?close", "");
  if (!form.matches(".save")) return;
  for (const { name } of unedited) /** @type {FormData} */ (request.body).delete(name);
  if (edited) return;
  event.preventDefault();
  document.getElementById("close-editor")?.click();
});

// On a slow network the next title is being typed before the last is saved. So a quick form is
// emptied when it is sent, not when it is answered, and gets its title back if that is refused.
/** @type {string[]} */
const unanswered = [];

/** @type {(form?: EventTarget | null) => HTMLInputElement | null} */
const quickTitle = (form) =>
  form instanceof Element && form.matches(".quick") ? form.querySelector("[name=title]") : null;

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const title = quickTitle(ctx.sourceElement);
  if (!title) return;
  unanswered.push(title.value);
  title.value = "";
});

document.addEventListener("reset", (event) => quickTitle(event.target) && event.preventDefault());

document.addEventListener("webmcp:response", ({ detail: { source, result } }) => {
  const title = quickTitle(source);
  const sent = title && unanswered.shift();
  if (title && !result?.success) title.value = `${sent} ${title.value}`.trim();
});
