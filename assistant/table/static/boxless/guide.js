// The guided first turn: three lessons with a picture each, then prompts inside the real turn.

import { panel, send } from "../blabel/parts.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { avatar } from "../kit/players.js";
import { word } from "./dictionary.js";

/** @typedef {[seat: number, mood: Kit.Mood, said: string, meaning: string]} Speaker */

// The examples mean "cake" and "goat", which no dictionary has, so they mislead nobody.
/** @type {Speaker[][]} */
const PICTURES = [
  [
    [0, "shout", "mabuko", "cake"],
    [1, "shout", "tirzel", "cake"],
    [2, "shout", "fonash", "cake"],
  ],
  [
    [0, "shout", "pelimo", "goat"],
    [1, "happy", "pelimak!", "so that is goat, too"],
  ],
  [
    [2, "happy", "dru!", "nodding: yes"],
    [2, "glum", "bav!", "head shaking: no"],
  ],
];

/** @param {Boxless.View} view @param {Blabel.Tip} lesson */
export function lessonPanels(view, lesson) {
  const steps = view.game.guide_steps;
  /** @param {Speaker} speaker */
  const speaker = ([seat, mood, said, meaning]) =>
    h("figure.pop", avatar(seat, mood), h("figcaption.bright", word(said), h("small", meaning)));
  return [
    h(".nb-lesson.panel", { key: lesson.number }, PICTURES[lesson.number - 1].map(speaker)),
    panel(
      "lesson",
      [lesson.title, h("span.bl-forecast", `${lesson.number} of ${steps}`)],
      h("p.nb-lesson-text", { role: "status" }, lesson.text),
      button("Skip", { key: "s", kind: "quiet", onclick: () => send(view, "skip_lessons") }),
      button("Next", {
        key: "Enter",
        kind: "primary big",
        onclick: () => send(view, "begin", { after_lesson: lesson.number }),
      }),
    ),
  ];
}

/**
 * The guide's prompt for this point of the turn, if it has one.
 * @param {Boxless.Screen} game
 */
export function coach({ prompt, guide_steps: steps }) {
  return (
    prompt &&
    h(
      ".nb-coach.bright.pop",
      { key: prompt.number },
      h("h2", prompt.title, h("span.badge", `${prompt.number} of ${steps}`)),
      h("p", prompt.text),
    )
  );
}
