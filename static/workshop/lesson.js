// A lesson's page: connects the editor, the preview and the buttons.

import { byId, element } from "../frame/element.js";
import { detected } from "../webmcp/detect.js";
import { notStarted, runChecks, summarize, withFirstCheck } from "./checks.js";
import { Draft } from "./draft.js";
import { mountEditor } from "./editor.js";
import { diffLines, noteItem, resultItem, withCode } from "./feedback.js";
import { keepInspectorCurrent } from "./inspector.js";
import { Preview } from "./preview.js";
import { showProgress } from "./progress.js";
import { lessonStorage } from "./storage.js";
import { watchTools } from "./tool-list.js";

const TYPING_PAUSE_MS = 600;

const lesson = JSON.parse(byId("lesson-data").textContent);
const saved = lessonStorage(lesson.slug);
const draft = new Draft(saved, lesson);
const checks = withFirstCheck((await import(lesson.checks)).default);
const { modelContext, support, partial } = await detected;
const obstacle = await findObstacle();

const preview = new Preview(byId("preview"), {
  url: `/workshop/${lesson.slug}/preview`,
  language: lesson.language,
  polyfill: support === "polyfill",
  guard: (load) => draft.whileLoading(load),
});
const editor = mountEditor(byId("editor"), {
  language: lesson.language,
  value: draft.code,
  onEdit: edited,
  onCheck: check,
});

let timer = 0;
let checking = false;

/** The id of the template that says why no draft can run here, if none can. */
async function findObstacle() {
  if (support === "unavailable" && isSecureContext) return "unavailable";
  // A header can forbid an API that exists.
  const allowed = await modelContext?.getTools().catch(() => false);
  return allowed && !partial ? null : "unusable";
}

function edited() {
  byId("unsaved").hidden = draft.save(editor.value);
  if (checking) return;
  delete byId("results").dataset.outcome;
  if (byId("summary").textContent) byId("summary").textContent = "Changed since the last check.";
  clearTimeout(timer);
  timer = setTimeout(refresh, TYPING_PAUSE_MS);
}

function refresh() {
  clearTimeout(timer);
  if (checking) return;
  const notice = obstacle ?? (draft.paused && "paused");
  if (!notice) preview.run(draft.code);
  else preview.stop(/** @type {HTMLTemplateElement} */ (byId(notice)).content.cloneNode(true));
}

/** @param {string} code */
function replace(code) {
  draft.makeWayFor(code);
  editor.value = code;
  byId("undo").hidden = draft.undoable === null;
  refresh();
}

/** @param {import("./checks.js").Result[]} results */
function showResults(results) {
  byId("checks").replaceChildren(...results.map(resultItem));
}

async function check() {
  if (checking) return;
  if (obstacle) {
    showResults(notStarted(checks, "not-run"));
    byId("summary").textContent = "Not run: the preview says what is needed.";
    return byId("preview").scrollIntoView({ block: "nearest" });
  }
  clearTimeout(timer);
  const { code } = draft;
  delete byId("results").dataset.outcome;
  byId("summary").textContent = "Checking…";
  const focused = document.activeElement;
  // Inert, the preview cannot be clicked in mid-check.
  checking = byId("preview").inert = true;
  const results = await runChecks(checks, preview, code, showResults);
  checking = byId("preview").inert = false;
  // The browser moves the focus to a form that waits for the person, even an inert one.
  const lostFocus = document.activeElement?.matches("body, iframe");
  if (lostFocus && focused instanceof HTMLElement) focused.focus({ preventScroll: true });

  const { outcome, summary } = summarize(results);
  byId("results").dataset.outcome = outcome;
  const advice = results.find(({ state }) => state === "failed")?.message ?? "";
  const spoken = element("span", { className: "visually-hidden" }, " ", ...withCode(advice));
  byId("summary").replaceChildren(summary, spoken);
  if (outcome !== "failed" && saved.get("progress") !== "passed") saved.set("progress", outcome);
  showProgress();
  const news = document.querySelector("#checks [data-state=failed]") ?? byId("results");
  news.scrollIntoView({ block: "nearest" });
  if (draft.code !== code) edited();
}

preview.addEventListener("notes", () => {
  const notes = [...preview.errors, ...preview.warnings];
  const items = notes.map((note) =>
    noteItem(note, preview.errors.includes(note) ? "ws-error" : "ws-warning", editor.goToLine),
  );
  // Unchanged notes are left alone, so that a screen reader does not repeat them at each edit.
  if (items.map((item) => item.textContent).join("") !== byId("notes").textContent) {
    byId("notes").replaceChildren(...items);
  }
  editor.markLines(notes.flatMap(({ line }) => line ?? []));
});

byId("check").onclick = check;
byId("start-over").onclick = () => replace(lesson.starter);
byId("apply").onclick = () => replace(lesson.solution);
byId("undo").onclick = () => {
  replace(draft.undoable ?? draft.code);
  editor.goToLine(1);
};
byId("restart").onclick = () => {
  draft.paused = false;
  refresh();
};
byId("hint").onclick = () => {
  const [next, another] = byId("hints").querySelectorAll(":scope > [hidden]");
  next?.removeAttribute("hidden");
  next?.scrollIntoView({ block: "nearest" });
  byId("hint").textContent = another ? "Another hint" : "No more hints";
  // Not `disabled`, which would drop the keyboard's focus.
  byId("hint").ariaDisabled = String(!another);
};
byId("show-solution").onclick = () => {
  byId("diff").replaceChildren(...diffLines(draft.code, lesson.solution));
  /** @type {HTMLDialogElement} */ (byId("solution")).showModal();
  byId("diff").querySelector("ins, del")?.scrollIntoView({ block: "center" });
};

byId("undo").hidden = draft.undoable === null;
watchTools(byId("tools"), byId("answer"), preview, lesson.examples);
if (support === "native") keepInspectorCurrent(preview);
showResults(notStarted(checks));
refresh();
