// A catastrophe, for the lookout and for a voter.

import { CATASTROPHES, catastropheIcon } from "../blabel/art.js";
import { coming, word } from "../boxless/dictionary.js";
import { button, textForm } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { move } from "./parts.js";

const UNHEARD = {
  title: "The word was not heard",
  text: "On the laptop, try again or read it out.",
};

/** @param {Boxless.Seat} game @returns {Boxless.Cue} */
export function catastrophe(game) {
  const { now, holding, play } = game;
  if ("card" in now) return revealed(now.card.catastrophe, holding.vote);
  if (holding.secret) return lookout(game, holding.secret);
  if (now.phase !== "guessing") {
    const text = `${game.lookout ?? "The laptop"} has seen it. Listen for one word.`;
    return { title: "Silence! A catastrophe", text, body: ballot(game, false) };
  }
  if (now.sound === "playing") return { title: "Listen…", body: ballot(game, false) };
  if (now.sound === "failed") return { ...UNHEARD, body: ballot(game, false) };
  const question = holding.vote ? "You have voted" : "What is coming?";
  const waiting = play.yet_to_vote.length ? "You may still change it." : "The votes are in.";
  return {
    title: now.countdown === null ? question : String(now.countdown || "Go!"),
    text: holding.vote ? `You say ${holding.vote}. ${waiting}` : "Which did that word sound like?",
    isYours: !holding.vote,
    body: ballot(game, now.countdown !== 0),
  };
}

/** @param {Boxless.Seat} game @param {Blabel.Secret} secret @returns {Boxless.Cue} */
function lookout(game, secret) {
  const { now } = game;
  const body = coming(secret.catastrophe);
  if (now.phase === "guessing") {
    if (now.sound === "failed") return { ...UNHEARD, body };
    return { title: "Keep a straight face", text: "The others are voting.", body };
  }
  /** @param {number | string} called */
  const warn = (called) => move(game, "warn", { word: called });
  /** @param {string} text @param {number} index */
  const wordButton = (text, index) =>
    button(word(text), { kind: "big", onclick: () => warn(index) });
  return {
    title: "You are lookout",
    text: "Which word sounds most like this? The laptop says it once.",
    isYours: true,
    body: [
      body,
      h(
        "footer.words",
        secret.words.map(wordButton),
        now.phase === "spotting" &&
          now.number > 1 &&
          textForm("Or an old word", { submit: "Say it", onsubmit: warn }),
      ),
    ],
  };
}

/**
 * The tile that was tapped looks like the others, or a neighbour would see the vote.
 * @param {Boxless.Seat} game
 * @param {boolean} isOpen
 */
function ballot(game, isOpen) {
  /** @param {Blabel.Catastrophe} name */
  const tile = (name) =>
    h(
      `button.omen.bright.bl-${name}`,
      {
        key: name,
        disabled: !isOpen,
        "aria-pressed": game.holding.vote === name,
        onclick: () => move(game, "vote", { voter: game.holding.player, catastrophe: name }),
      },
      catastropheIcon(name),
      h("span.display", name),
    );
  return h(".ballot", CATASTROPHES.map(tile));
}

/** @param {Blabel.Catastrophe} name @param {Blabel.Catastrophe | null} vote */
function revealed(name, vote) {
  const verdict = vote && (vote === name ? "You were right. " : `You said ${vote}. `);
  const body = h(
    `p.omen.large.bright.pop.bl-${name}`,
    catastropheIcon(name),
    h("span.display", name),
  );
  return { title: `It is the ${name}!`, text: [verdict, "Watch the tower."], body };
}
