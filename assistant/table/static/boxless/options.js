// This game's half of the set-up screen.

import { MODES } from "../blabel/options.js";
import { choice, toggle } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { draft } from "../shell/draft.js";

/** @type {Kit.Option<Blabel.Difficulty>[]} */
const DIFFICULTIES = [
  { value: "easy", label: "Easy", hint: "dilono, dilonak" },
  { value: "normal", label: "Normal", hint: "dilono, dironak" },
  { value: "hard", label: "Hard", hint: "dilonu, tilonak" },
];
/** @type {Kit.Option<Blabel.CallStyle>[]} */
const CALL_STYLES = [
  { value: "screen", label: "A player", hint: "in turn" },
  { value: "laptop", label: "The laptop", hint: "so everyone guesses" },
];

/**
 * The arguments of `start`, as they stand on the screen.
 * @param {Shell.Starting} view
 */
export function chosenOptions({ start }) {
  return draft("boxless", start.setup.boxless.choices);
}

/** @param {Shell.Starting} view */
export function options(view) {
  const chosen = chosenOptions(view);
  return h(
    ".bl-options.stack",
    choice("Game", MODES, chosen.mode, (mode) => (chosen.mode = mode)),
    choice("Related words", DIFFICULTIES, chosen.difficulty, (how) => (chosen.difficulty = how)),
    chosen.mode !== "basic" &&
      choice("The lookout is", CALL_STYLES, chosen.call_style, (who) => (chosen.call_style = who)),
    h(
      ".bl-switches",
      toggle(
        "Guide our first turn",
        chosen.is_guided,
        (isOn) => (chosen.is_guided = isOn),
        "It takes two minutes",
      ),
      toggle(
        "Listen to us",
        chosen.is_listening,
        (isOn) => (chosen.is_listening = isOn),
        "Say “ready” instead of pressing keys",
      ),
    ),
  );
}
