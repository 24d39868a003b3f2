// Blabel's half of the set-up screen.

import { button, choice, toggle } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draft } from "../shell/draft.js";
import { editWords } from "./own-words.js";
import { counted } from "./parts.js";

/** @type {Kit.Option<Blabel.Mode>[]} */
export const MODES = [
  { value: "basic", label: "Basic", hint: "Six pieces in ten turns" },
  { value: "advanced", label: "Advanced", hint: "Three floors, four catastrophes" },
  { value: "challenge", label: "Challenge", hint: "The same, with four floors" },
];

/** @type {Kit.Option<Blabel.CallStyle>[]} */
export const CALL_STYLES = [
  { value: "screen", label: "On screen", hint: "A player takes a private look" },
  { value: "cards", label: "Real cards", hint: "A player draws, and types the word" },
  { value: "laptop", label: "The laptop", hint: "It calls, so everyone guesses" },
];

/**
 * The arguments of `start`, as they stand on the screen.
 * @param {Shell.Starting} view
 */
export function chosenOptions(view) {
  return draft("blabel", view.start.setup.blabel.choices);
}

/** @param {Shell.Starting} view */
export function options(view) {
  const chosen = chosenOptions(view);
  const isAdvanced = chosen.mode !== "basic";
  const ownWords = view.start.setup.blabel.box.own_words;
  return h(
    ".bl-options.stack",
    choice("Game", MODES, chosen.mode, (mode) => (chosen.mode = mode)),
    isAdvanced &&
      choice("Lookout", CALL_STYLES, chosen.call_style, (style) => (chosen.call_style = style)),
    h(
      ".bl-switches",
      toggle(
        "Track the tower",
        chosen.is_tracked,
        (isOn) => (chosen.is_tracked = isOn),
        "Tell it who built what, and it does the sums",
      ),
      toggle(
        "Listen to us",
        chosen.is_listening,
        (isOn) => (chosen.is_listening = isOn),
        "Say “next turn” instead of pressing keys",
      ),
    ),
    h(
      ".bl-box",
      h("p.muted", "You need the Blabel box."),
      isAdvanced &&
        chosen.call_style !== "cards" &&
        button(ownWords ? `Your ${counted(ownWords, "lookout word")}` : "Use your lookout words", {
          kind: "small",
          onclick: () => editWords(view),
        }),
    ),
  );
}
