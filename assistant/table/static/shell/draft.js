// What has been chosen at set-up. It lasts until a game is on screen, so a refused Play loses
// nothing, and the next set-up begins from what the laptop remembers.

/** @type {Map<string, unknown>} */
const drafts = new Map();

/**
 * The draft of this name, to be edited in place. The first call makes it from `remembered`.
 * @template Draft
 * @param {string} name
 * @param {Draft} remembered
 */
export function draft(name, remembered) {
  if (!drafts.has(name)) drafts.set(name, structuredClone(remembered));
  return /** @type {Draft} */ (drafts.get(name));
}

export function forgetDrafts() {
  drafts.clear();
}
