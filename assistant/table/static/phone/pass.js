// What this phone shows the laptop: the invitation from the QR code, and its seat's token.

const STORED_AS = "seat";
const link = new URLSearchParams(location.hash.slice(1));

// A code that is scanned into an open tab changes only what follows the "#".
addEventListener("hashchange", () => location.reload());

export function socketPath() {
  const shown = { seat: link.get("seat") ?? stored() ?? "", join: link.get("join") ?? "" };
  return `/socket?${new URLSearchParams(shown)}`;
}

/**
 * The token goes in the address too, for a scanner's built-in browser that stores nothing.
 * @param {string} token
 */
export function sitDown(token) {
  try {
    localStorage.setItem(STORED_AS, token);
  } catch {
    // The address will do.
  }
  location.replace(`#seat=${token}`);
}

function stored() {
  try {
    return localStorage.getItem(STORED_AS);
  } catch {
    return null;
  }
}
