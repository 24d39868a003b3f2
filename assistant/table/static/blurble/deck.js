// Which cards are raced on: ours, the table's box, or a folder of its own pictures.

import { button, choice, textForm, toggle } from "../kit/controls.js";
import { doneButton } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { redraw } from "../kit/page.js";
import { openOverEither, prefer, tell } from "./host.js";
import { count } from "./wording.js";

/** @type {Kit.Option<Blurble.Cards>[]} */
const DECKS = [
  { value: "screen", label: "On screen" },
  { value: "box", label: "From our box" },
];

/** @param {Blurble.Preferences} preferences */
export function cardsChoice({ cards, folder }) {
  const folderName = ["Folder: ", h("bdi", folder.split(/[\\/]/).findLast(Boolean))];
  return h(
    ".cards-choice",
    choice("Cards", DECKS, cards === "screen" ? "screen" : "box", (cards) => prefer({ cards })),
    cards === "screen"
      ? button(folder ? folderName : "Our own pictures…", { onclick: () => openFolder(folder) })
      : toggle("Type each name first", cards === "box-named-first", (isOn) =>
          prefer({ cards: isOn ? "box-named-first" : "box" }),
        ),
  );
}

/** @param {string} chosen */
async function openFolder(chosen) {
  /** @type {Blurble.DeckView | undefined} */
  let deck;
  /** @param {string} folder */
  async function look(folder) {
    const answer = folder ? await tell("deck") : null;
    deck = answer?.reply;
    redraw();
  }
  /** @param {string} folder */
  async function use(folder) {
    const answer = await prefer({ folder });
    if (answer.ok) await look(folder);
    return answer;
  }
  /** @param {Blurble.Equipment} equipment */
  const draw = ({ preferences: { folder } }) => [
    h("p", "Any folder of pictures is a deck. Each file’s name is its card’s name: grandma.jpg."),
    textForm("The folder’s path", {
      submit: "Use it",
      autofocus: true,
      maxlength: 1000,
      onsubmit: use,
    }),
    deck && contents(folder, deck),
    doneButton(folder && button("Use the built-in pictures", { onclick: () => use("") })),
  ];
  openOverEither("Our own pictures", draw, "wide");
  await look(chosen);
}

/** @param {string} folder @param {Blurble.DeckView} deck */
function contents(folder, { size, names, skipped }) {
  /** @param {string} kind @param {string} label @param {string[]} lines */
  const list = (kind, label, lines) =>
    h(
      `ul.${kind}.scrolls`,
      { tabindex: 0, "aria-label": label },
      lines.map((line) => h("li", h("bdi", line))),
    );
  return h(
    ".deck",
    h("h3", `${count(size, "card")} in `, h("bdi", folder)),
    list("used", "The cards’ names", names),
    skipped.length > 0 && [
      h("h3", `${count(skipped.length, "file")} skipped`),
      list("skipped", "Skipped files", skipped),
    ],
  );
}
