// For a table that talks to the laptop: whether it is listening, and what may be said now.

import { meter } from "../kit/controls.js";
import { h } from "../kit/dom.js";

/** @param {Blabel.ListeningView} listening */
export function listeningSign({ hearing, examples, let_pass: letPass }) {
  const trouble =
    hearing.state === "off" ? "Not listening: see Microphone, under Menu" : hearing.warning;
  const sayable = examples.map((example) => h("q", example));
  return h(
    "p.bl-listening.bright",
    { class: { deaf: trouble } },
    // A new key plays its blink again, for speech that was heard and let pass.
    h("i", { key: letPass, class: { blink: letPass > 0 }, "aria-hidden": true }),
    !trouble && hearing.slowness && h("b", "Slow: see Menu"),
    trouble ?? progress(hearing) ?? (sayable.length ? sayable : "Quiet, please"),
  );
}

/** @param {Shell.HearingView} hearing */
function progress({ state, download, preparing }) {
  if (state === "ready") return null;
  if (preparing) {
    return [
      "Preparing the speech model, just once",
      meter("Preparing", preparing[0] / preparing[1]),
    ];
  }
  if (!download) return "Getting ready to listen…";
  const [done, all] = download;
  return `Fetching the speech model: ${Math.floor((100 * done) / Math.max(all, 1))}%`;
}
