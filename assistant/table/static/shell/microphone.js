// Which microphone is in use, how loud it is, and picking another.

import { button, choice } from "../kit/controls.js";
import { doneButton, openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { act, redraw, request } from "../kit/page.js";

/**
 * Finds a game's hearing in the whole view, for as long as it is there.
 * @template View
 * @typedef {(view: View) => Shell.HearingView | Kit.Nothing} HearingOf
 */

const LEVEL_POLL_MS = 120;

/** @param {boolean} isOn */
export function microphoneIcon(isOn) {
  return h(
    "svg.microphone-icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3" }),
    !isOn && h("path", { d: "M3 3l18 18" }),
  );
}

/** @param {Shell.HearingView} hearing @param {() => unknown} onclick */
export function microphoneRow({ microphone, problem, warning }, onclick) {
  const name = microphone ?? (problem ? "No microphone: keys will do" : "Microphone");
  return h(
    ".microphone-row",
    microphoneIcon(!problem),
    h("b.microphone-name", warning ? `Check this microphone: ${name}` : name),
    levelMeter(),
    button(problem || warning ? "Help" : "Change", {
      kind: "small",
      "aria-label": `${problem || warning ? "Help with the" : "Change"} microphone`,
      onclick,
    }),
  );
}

/** It moves by itself for as long as it is on the page, with no redraw. */
function levelMeter() {
  return h(".meter.level", { role: "img", "aria-label": "Microphone level", onmount: followLevel });
}

/** @param {HTMLElement} meter */
async function followLevel(meter) {
  while (meter.isConnected) {
    // Asking holds the microphone open, which a tab that nobody is looking at should not do.
    const level = document.hidden ? 0 : ((await request("microphone.level")).reply ?? 0);
    meter.style.setProperty("--full", `${Math.round(100 * level)}%`);
    await new Promise((resolve) => setTimeout(resolve, LEVEL_POLL_MS));
  }
}

/**
 * `undecided` stands in for news of direction, while there is none.
 * @template View
 * @param {HearingOf<View>} hearingOf
 * @param {string} [undecided]
 */
export async function chooseMicrophone(hearingOf, undecided) {
  /** @type {string[] | null} */
  let names = null;
  async function look() {
    const { reply = [] } = await act("microphone.names");
    names = reply;
    redraw();
  }
  /** @param {string | null} name */
  const use = (name) => act("microphone.use", { name });
  /** @param {Shell.HearingView} hearing */
  const draw = ({ microphone, problem, warning, direction }) => [
    (problem ?? warning) && h("p.trouble", problem ?? warning),
    microphone && h(".microphone-row", microphoneIcon(true), h("b", "Say something"), levelMeter()),
    microphone && undecided && h("p", direction ?? undecided),
    names === null && h("p", "Looking for microphones…"),
    names !== null &&
      names.length > 0 &&
      h(
        ".microphones.scrolls",
        choice(
          "Listen with",
          names.map((name) => ({ value: name, label: name })),
          microphone,
          use,
        ),
      ),
    doneButton(button("Look again", { key: "l", onclick: () => use(microphone).then(look) })),
  ];
  /** @param {View} view */
  function drawIfOn(view) {
    const hearing = hearingOf(view);
    return hearing && draw(hearing);
  }
  openDialog("Microphone", drawIfOn, { kind: "microphone" });
  await look();
}
