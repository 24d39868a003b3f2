// The list of names, in the order in which people sit.

import { button, textForm } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { toast } from "../kit/messages.js";
import { playerTag, tellApart } from "../kit/players.js";

const MOST_SEATS = 12;

/**
 * Edits `names` in place.
 * @param {string[]} names
 */
export function seating(names) {
  tellApart(names);
  return [
    h("h2", "Who’s playing?"),
    textForm("Next name, going clockwise", {
      submit: "Add",
      autofocus: true,
      autocapitalize: "words",
      maxlength: 400,
      onsubmit: (text) => add(names, text),
    }),
    h(
      "ol.seats",
      { class: { crowded: names.length > MOST_SEATS / 2 } },
      names.map((name, seat) => row(names, name, seat)),
    ),
  ];
}

/** @param {string[]} names @param {string} name @param {number} seat */
function row(names, name, seat) {
  const moveUp = () => names.splice((seat || names.length) - 1, 0, ...names.splice(seat, 1));
  return h(
    "li.seat.pop",
    { key: name },
    playerTag(seat, name),
    button("↑", { kind: "quiet small", "aria-label": `Move ${name} up`, onclick: moveUp }),
    button("×", {
      kind: "quiet small",
      "aria-label": `Remove ${name}`,
      onclick: () => names.splice(seat, 1),
    }),
  );
}

/**
 * Takes one name, or several with commas between.
 * @param {string[]} names
 * @param {string} text
 */
function add(names, text) {
  const typed = text.split(",").map((name) => name.trim().normalize());
  for (const name of typed.filter(Boolean)) {
    const problem = problemWith(names, name);
    if (problem) toast(problem, { kind: "bad" });
    else names.push(name);
  }
}

/** @param {string[]} names @param {string} name */
function problemWith(names, name) {
  if (names.length === MOST_SEATS) return `The table is full: ${MOST_SEATS} players at most.`;
  if (names.some((other) => other.toLowerCase() === name.toLowerCase())) {
    return `${name} is already playing. Add an initial to tell them apart.`;
  }
  return null;
}
