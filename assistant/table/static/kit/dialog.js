// One modal dialog at a time. It is redrawn with the page, and Escape closes it.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { redraw } from "./redraw.js";
import { isSecondClick, isSeen } from "./seen.js";

/** @typedef {{ kind?: string, onclose?: () => void, oncancel?: () => void }} Options */

/**
 * @type {Options & { title: Kit.Child, draw: (view: unknown) => Kit.Child, key: number } | null}
 */
let current = null;
let opened = 0;

/**
 * `draw(view)` describes the body; if it returns nothing, the dialog has lost its point and
 * closes. `kind` is a class for the dialog, such as "wide". `oncancel` follows only a closing by
 * the player: Escape, Close or the backdrop.
 * @template View
 * @param {Kit.Child} title
 * @param {(view: View) => Kit.Child} draw
 * @param {Options} [options]
 */
export function openDialog(title, draw, { kind, onclose, oncancel } = {}) {
  closeDialog();
  current = {
    title,
    draw: (view) => draw(/** @type {View} */ (view)),
    kind,
    onclose,
    oncancel,
    key: ++opened,
  };
}

export function isDialogOpen() {
  return current !== null;
}

export function closeDialog() {
  const closing = current;
  current = null;
  // Closing it, rather than only removing it, gives the focus back to where it was.
  document.querySelector("dialog")?.close();
  closing?.onclose?.();
  redraw();
}

export function cancelDialog() {
  const cancelled = current;
  closeDialog();
  cancelled?.oncancel?.();
}

/**
 * The last row of a dialog whose changes have taken effect already.
 * @param {Kit.Child[]} others
 */
export function doneButton(...others) {
  return h(".actions", others, button("Done", { key: "Enter", kind: "primary", onclick: finish }));
}

/** Text that is typed but not entered is entered first, and the dialog stays to show the result. */
function finish() {
  const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll("dialog .text-form input")
  );
  const typed = [...fields].find((field) => field.value.trim());
  if (typed) typed.form?.requestSubmit();
  else closeDialog();
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {Kit.Child} detail
 * @param {string} yes
 * @param {() => unknown} onyes
 * @param {() => void} [oncancel]
 */
export function confirm(title, detail, yes, onyes, oncancel) {
  const agree = () => {
    closeDialog();
    return onyes();
  };
  openDialog(
    title,
    () => [
      h("p", detail),
      h(".actions", button(yes, { key: "y", kind: "danger", onclick: agree })),
    ],
    { oncancel },
  );
}

/** @param {MouseEvent} event */
function isOnBackdrop(event) {
  const { target } = event;
  return target instanceof HTMLDialogElement && isSeen(target) && !isSecondClick(event);
}

/** @param {unknown} view @param {Kit.Child[]} overlays */
export function dialogLayer(view, ...overlays) {
  if (!current) return null;
  const { title, draw, kind, key } = current;
  const body = draw(view);
  if (!body) {
    closeDialog();
    return null;
  }
  return h(
    "dialog.dialog",
    {
      key,
      class: kind,
      tabindex: -1,
      "aria-labelledby": "dialog-title",
      oncancel: cancelDialog,
      onmousedown: (event) => isOnBackdrop(event) && cancelDialog(),
      onmount: (dialog) => {
        /** @type {HTMLDialogElement} */ (dialog).showModal();
        // Left to itself, the focus goes to Close, where it would take the dialog's Enter.
        dialog.focus();
      },
    },
    h(
      ".dialog-head",
      h("h2", { id: "dialog-title" }, title),
      button("Close", { key: "Escape", kind: "quiet small", onclick: cancelDialog }),
    ),
    h(".dialog-body", body),
    overlays,
  );
}
