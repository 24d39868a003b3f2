// When the referee is unsure, it asks, and a word or one key answers.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { NUMBER_KEYS } from "../kit/keys.js";
import { tell } from "./host.js";
import { bySide, SIDE_KEYS } from "./sides.js";
import { isListening, quoted, tagOf } from "./wording.js";

/** @typedef {{ title: Kit.Child, detail?: Kit.Child, answers: Kit.Child, no: string }} Question */

/**
 * @param {Blurble.AskingScreen} game
 * @param {(choice: Blurble.ChoiceView) => unknown} onOtherWord
 */
export function questionBar(game, onOtherWord) {
  const isWho = game.choices.length > 1;
  const { title, detail, answers, no } = isWho ? whoWasIt(game) : yesOrNo(game);
  const aloud = isListening(game.table) && (isWho ? "Just say the name." : "Just say yes or no.");
  return h(
    ".bar.question.bright.pop",
    { role: "group", "aria-labelledby": "question" },
    h(".asked", h("h2", { id: "question" }, title), h("p", detail || aloud)),
    h(".answers", answers),
    h(
      ".other-answers",
      button(no, { key: "n", kind: "small", onclick: () => tell("answer", { choice: null }) }),
      button("Other word", {
        key: "w",
        kind: "small",
        onclick: () => onOtherWord(game.choices[0]),
      }),
      button("Tie", { key: "t", kind: "small", onclick: () => tell("tie") }),
      button("Skip card", { key: "s", kind: "small", onclick: () => tell("skip") }),
    ),
  );
}

/** @param {Blurble.AskingScreen} game @returns {Question} */
function whoWasIt({ table, race, choices }) {
  const sides = bySide(table, race.racers);
  const isOneWord = choices.every(({ word }) => word === choices[0].word);
  /** The left racer's button goes on the left. @param {Blurble.ChoiceView} choice */
  const place = ({ player }) => [-1, 1][sides.indexOf(player)] ?? 0;
  const answers = choices
    .toSorted((a, b) => place(a) - place(b))
    .map((each) => {
      const choice = choices.indexOf(each);
      return button([tagOf(table, each.player), !isOneWord && quoted(each.word)], {
        key: SIDE_KEYS[sides.indexOf(each.player)] ?? NUMBER_KEYS[choice],
        onclick: () => tell("answer", { choice }),
      });
    });
  return {
    title: isOneWord ? ["Who said ", quoted(choices[0].word), "?"] : "Who finished first?",
    answers,
    no: "Nobody",
  };
}

/** @param {Blurble.AskingScreen} game @returns {Question} */
function yesOrNo({ table, about, choices, or_else: foul, earlier_word: earlier }) {
  const [{ player, word }] = choices;
  /** @param {Kit.Child} label */
  const yes = (label) => button(label, { key: "y", onclick: () => tell("answer", { choice: 0 }) });
  if (about === "used") {
    return {
      title: ["Is ", quoted(word), " a new word?"],
      detail: ["It sounds like ", quoted(earlier), ", which has won already."],
      answers: yes("Yes, it’s new"),
      no: "No, it’s used",
    };
  }
  return {
    title: ["Was that ", quoted(word), "?"],
    detail: foul && ["It may have been ", quoted(foul.word), `: ${foul.reason}.`],
    answers: yes(["Yes, by ", tagOf(table, player)]),
    no: "No",
  };
}
