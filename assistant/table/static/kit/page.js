// The one loop: a view arrives, or something local changes, and the whole page is drawn again.

import { dialogLayer } from "./dialog.js";
import { patch } from "./dom.js";
import { listenForKeys } from "./keys.js";
import { Link } from "./link.js";
import { announcements, dropToasts, noteScene, toast, toastLayer } from "./messages.js";
import { onRedraw, redraw } from "./redraw.js";
import { listenForPresses, noteAction, noteDrawing } from "./seen.js";

export { redraw };

/** @type {Link} */
let link;

/**
 * Runs the page in its `#app`. The view is null until the first arrives from the socket at `path`.
 * @template View
 * @param {string} path
 * @param {(view: View | null, isConnected: boolean) => Kit.Child} draw
 */
export function run(path, draw) {
  const root = /** @type {Element} */ (document.getElementById("app"));
  link = new Link(path, redraw);
  onRedraw(() => {
    const view = /** @type {View | null} */ (link.view);
    const dialog = link.isConnected && dialogLayer(view, toastLayer(), announcements());
    // A modal dialog covers and silences all that is outside it, so messages move inside.
    patch(root, [draw(view, link.isConnected), dialog || [toastLayer(), announcements()]]);
    noteDrawing();
    const scenes = [...root.querySelectorAll("[data-scene]")];
    noteScene([link.isConnected, ...scenes.map((each) => each.getAttribute("data-scene"))].join());
  });
  listenForPresses(dropToasts);
  listenForKeys();
  redraw();
}

/**
 * Sends an action, and resolves once its view is drawn. A refusal is shown as a toast.
 * @template [Reply=unknown]
 * @param {string} name
 * @param {object} [details]
 * @returns {Promise<Kit.Answer<Reply>>}
 */
export async function act(name, details) {
  /** @type {Kit.Answer<Reply>} */
  const answer = await request(name, details);
  if (!answer.ok) toast(answer.refusal, { kind: "bad" });
  return answer;
}

/**
 * Like `act`, but leaves a refusal to the caller.
 * @template [Reply=unknown]
 * @param {string} name
 * @param {object} [details]
 */
export function request(name, details) {
  const answer = link.send({ ...details, do: name });
  noteAction(answer);
  return /** @type {Promise<Kit.Answer<Reply>>} */ (answer);
}
