// A game may run for an hour with no key pressed, and the screen must not go to sleep.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} shouldStayAwake */
export function keepAwake(shouldStayAwake) {
  if (shouldStayAwake === isWanted) return;
  isWanted = shouldStayAwake;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  // A browser may refuse, on a low battery for one, and then the screen sleeps as it always did.
  lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

// The browser drops the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", renew);
