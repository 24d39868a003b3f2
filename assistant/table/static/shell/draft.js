// What has been chosen at set-up. It lasts until a game is on screen, so a refused Play or a
// reload loses nothing, and the next set-up begins from what the laptop remembers.

import { store, stored } from "../kit/stored.js";

const STORED_AS = "drafts";

/** @type {Map<string, unknown>} */
const drafts = new Map(JSON.parse(stored("sessionStorage", STORED_AS) ?? "[]"));

addEventListener("pagehide", () => store("sessionStorage", STORED_AS, JSON.stringify([...drafts])));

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
