/**
 * The learner's file: what is saved, what Undo brings back, and whether it is safe to run unasked.
 */
export class Draft {
  /** Loops have a guard, but a draft can freeze the tab in other ways. */
  static #TOO_SLOW_MS = 5000;

  #saved;
  #given;
  #startedAt = 0;
  /** @type {number | undefined} */
  #endedAt = 0;
  /** @type {string | null} */
  #suspect;

  /**
   * @param {ReturnType<typeof import("./storage.js").lessonStorage>} saved
   * @param {{starter: string, solution: string}} lesson
   */
  constructor(saved, { starter, solution }) {
    this.#saved = saved;
    this.#given = [starter, solution];
    this.code = saved.get("draft") ?? starter;
    this.undoable = saved.get("undo");
    this.paused = saved.get("running") !== null && this.#isOwn;
    this.#suspect = this.paused ? this.code : null;

    // A frozen page never gets here, so its mark is still there on the next visit.
    addEventListener("pagehide", () => {
      const took = (this.#endedAt ?? performance.now()) - this.#startedAt;
      if (!this.paused && took < Draft.#TOO_SLOW_MS) saved.set("running", null);
    });
  }

  get #isOwn() {
    return !this.#given.includes(this.code);
  }

  /**
   * Gives false if the browser would not store it.
   * @param {string} code
   */
  save(code) {
    this.code = code;
    return this.#saved.set("draft", code === this.#given[0] ? null : code);
  }

  /**
   * Call before the whole file is replaced. Only the learner's own work is kept for Undo, so
   * Start over and then the solution do not lose it.
   * @param {string} code
   */
  makeWayFor(code) {
    if (this.#isOwn) this.undoable = this.code;
    if (this.undoable === code) this.undoable = null;
    this.#saved.set("undo", this.undoable);
    this.paused = code === this.#suspect;
  }

  /**
   * Runs the draft, leaving a mark that outlasts a freeze.
   * @param {() => Promise<unknown>} load
   */
  async whileLoading(load) {
    this.paused = false;
    this.#saved.set("running", "");
    [this.#startedAt, this.#endedAt] = [performance.now(), undefined];
    await load();
    this.#endedAt = performance.now();
  }
}
