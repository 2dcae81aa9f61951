// Drafts and progress stay in the learner's browser. The server never sees a learner's code.

/** @typedef {"draft" | "undo" | "progress" | "running"} Slot */

/** @param {string} slug */
export function lessonStorage(slug) {
  /** @param {Slot} slot */
  const key = (slot) => `workshop:${slug}:${slot}`;
  return {
    /** @param {Slot} slot */
    get(slot) {
      try {
        return localStorage.getItem(key(slot));
      } catch {
        return null;
      }
    },

    /**
     * Stores a value, or removes it if null. Gives false where storage is blocked or full.
     * @param {Slot} slot
     * @param {string | null} value
     */
    set(slot, value) {
      try {
        if (value === null) localStorage.removeItem(key(slot));
        else localStorage.setItem(key(slot), value);
        return true;
      } catch {
        return false;
      }
    },
  };
}
