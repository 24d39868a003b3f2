// Between races: the one thing, if any, that would make the next race go better.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { act } from "../kit/page.js";
import { prefer, tell } from "./host.js";

/** @type {Set<string>} */
const dismissed = new Set();

/** @param {Shell.Shown<Blurble.ReadyScreen | Blurble.OverScreen>} view */
export function advice({ game, speaker_problem: speakerProblem }) {
  const { hearing, last, is_noisy: isNoisy } = game.table;
  const ready = game.phase === "ready" ? game : null;
  const player = ready?.offers_handicap_to;
  /** @type {[text: string | false | Kit.Nothing, offer?: Kit.Child][]} */
  const all = [
    [hearing.problem && `${hearing.problem} Keys still work.`],
    [
      player &&
        `A boost for ${player}? Any word with the right letter wins, even the picture’s name.`,
      player && offer("Yes, please", () => tell("give_handicap", { player })),
    ],
    [hearing.warning],
    [isNoisy && "It’s noisy in here. Turn a TV or music down, or move the laptop nearer to you."],
    [!last && hearing.shortfall],
    // What the warm-up found is news until the first ruling.
    [!last && [...(ready?.warnings ?? []), hearing.direction].filter(Boolean).join(" ")],
    [
      ready?.offers_by_key && "These voices are hard to tell apart.",
      offer("Always ask who won", () => prefer({ by_key: true })),
    ],
    [
      hearing.slowness,
      hearing.smaller_model &&
        offer("Use a smaller model", () => act("microphone.use_smaller_model")),
    ],
    [speakerProblem],
  ];
  const [text, action] = all.find(([each]) => each && !dismissed.has(each)) ?? [];
  if (!text) return null;
  const dismiss = button("Hide", {
    key: "x",
    kind: "quiet small",
    onclick: () => dismissed.add(text),
  });
  return h(".advice.bright", h("p", text), action, dismiss);
}

/** @param {string} label @param {() => unknown} onclick */
function offer(label, onclick) {
  return button(label, { key: "v", kind: "small", onclick });
}
