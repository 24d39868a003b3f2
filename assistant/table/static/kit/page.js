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
 * @type {Kit.Sender<Kit.Actions>}
 */
export const act = uncheckedAct;

/**
 * Like `act`, but leaves a refusal to the caller.
 * @type {Kit.Sender<Kit.Actions>}
 */
export const request = uncheckedRequest;

/**
 * For a game's own `Kit.Sender`, which has checked the name and the details already.
 * @param {string} name
 * @param {unknown} [details]
 */
export async function uncheckedAct(name, details) {
  const answer = await uncheckedRequest(name, details);
  if (!answer.ok) toast(answer.refusal, { kind: "bad" });
  return answer;
}

/**
 * @param {string} name
 * @param {unknown} [details]
 * @returns {Promise<Kit.Answer<never>>} Whatever reply its caller is declared to give.
 */
function uncheckedRequest(name, details) {
  const answer = link.send({ ...Object(details), do: name });
  noteAction(answer);
  return /** @type {Promise<Kit.Answer<never>>} */ (answer);
}
