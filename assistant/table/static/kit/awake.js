// A game may run for an hour with no key pressed, and the screen must not go to sleep.

let isWanted = false;
let isAsking = false;
/** @type {WakeLockSentinel | undefined} */
let lock;

/** @param {boolean} shouldStayAwake */
export function keepAwake(shouldStayAwake) {
  if (shouldStayAwake === isWanted) return;
  isWanted = shouldStayAwake;
  renew();
}

async function renew() {
  if (isWanted && !isAsking && (!lock || lock.released)) {
    isAsking = true;
    // A browser may refuse, on a low battery for one, and then the screen sleeps as it always did.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
  }
  if (!isWanted) {
    lock?.release();
    lock = undefined;
  }
}

// The browser drops the lock whenever the tab is hidden. And Safari grants a page's first lock only
// just after a press, which a game that was reloaded or begun elsewhere has not had.
for (const event of ["visibilitychange", "click", "keydown"]) {
  document.addEventListener(event, renew);
}
