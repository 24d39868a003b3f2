// The sitting's words: those that have won, and those that the table has allowed or refused.

import { textForm, toggle } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { openOverGame, tell } from "./host.js";

export function openWords() {
  openOverGame("Words", (table) => h(".words", used(table), overruled(table)), "wide");
}

/** @param {Blurble.TableView} table */
function used({ used_words: words }) {
  const sorted = words.toSorted((a, b) => a.localeCompare(b));
  return h(
    "section.stack",
    h("h3", `Used tonight (${words.length})`),
    words.length
      ? h(
          "ul.used.scrolls",
          { tabindex: 0, "aria-label": "Used words" },
          sorted.map((word) => h("li", word)),
        )
      : h("p.muted", "None yet. A word that wins cannot win again."),
  );
}

/** @param {Blurble.TableView} table */
function overruled({ overruled_words: words }) {
  /** @param {Blurble.RuledWord} ruled */
  const row = ({ word, is_legal: isLegal, is_kept: isKept }) =>
    h(
      "li.labelled",
      { key: word },
      h("span", h(isLegal ? "b" : "s", word), isLegal ? " allowed" : " refused"),
      toggle("For good", isKept, (keep) => tell(keep ? "keep_word" : "forget_word", { word })),
    );
  return h(
    "section.stack",
    h("h3", "Our own rulings"),
    textForm("Allow a word", { submit: "Allow", onsubmit: (word) => tell("allow", { word }) }),
    textForm("Refuse a word", { submit: "Refuse", onsubmit: (word) => tell("refuse", { word }) }),
    h("ul.overruled.scrolls", words.map(row)),
  );
}
