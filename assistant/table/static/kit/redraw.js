// Asking for the page to be drawn again, from any module and at any moment.

let draw = () => {};
let isDue = false;

/** @param {() => void} callback */
export function onRedraw(callback) {
  draw = callback;
}

/** Call this after changing local state. Several calls in a row draw once, before the next paint. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}
