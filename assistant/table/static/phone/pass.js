// What this phone keeps: its seat's token, and the set of words that its player has seen.
//
// Neither is ever in the address, which can be copied to another phone. Both are in the tab's
// history as well as in storage, for a scanner's built-in browser that stores nothing.

import { store, stored } from "../kit/stored.js";

/** @typedef {"seat" | "edition"} Name */

/** @type {Partial<Record<Name, string>>} */
const kept = { ...history.state };

// A code that is scanned into an open tab changes only what follows the "#".
addEventListener("hashchange", () => {
  history.replaceState(kept, "");
  location.reload();
});
// A phone has one seat, whichever of its tabs took it.
addEventListener("storage", ({ key }) => key === "seat" && location.reload());

export function socketPath() {
  const join = new URLSearchParams(location.hash.slice(1)).get("join") ?? "";
  return `/socket?${new URLSearchParams({ seat: recall("seat"), join })}`;
}

/** @param {string} token */
export function sitDown(token) {
  keep("edition", "");
  keep("seat", token);
  history.replaceState(kept, "", location.pathname);
  location.reload();
}

/** @param {Name} name */
export function recall(name) {
  return stored("localStorage", name) ?? kept[name] ?? "";
}

/** @param {Name} name @param {string} value */
export function keep(name, value) {
  kept[name] = value;
  store("localStorage", name, value);
  history.replaceState(kept, "");
}
