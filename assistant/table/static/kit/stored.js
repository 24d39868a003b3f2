// The browser's storage, which may be blocked or full. The page then does without.

/** @typedef {"localStorage" | "sessionStorage"} Where */

/** @param {Where} where @param {string} name */
export function stored(where, name) {
  try {
    return window[where].getItem(name);
  } catch {
    return null;
  }
}

/** @param {Where} where @param {string} name @param {string} value */
export function store(where, name, value) {
  try {
    window[where].setItem(name, value);
  } catch {
    // It lasts until the page is closed.
  }
}
