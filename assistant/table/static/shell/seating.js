// The list of names, in the order in which people sit.

import { button, textForm } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { toast } from "../kit/messages.js";
import { playerTag, tellApart } from "../kit/players.js";
import { redraw } from "../kit/redraw.js";
import { draft } from "./draft.js";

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
      value: field().text,
      oninput: ({ target }) => {
        field().text = target.value;
        redraw();
      },
      onsubmit: () => addTyped(names),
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

function field() {
  return draft("name field", { text: "" });
}

/** What is in the field, and not yet in the list: one name, or several with commas between. */
export function typedNames() {
  const typed = field().text.split(",");
  return typed.map((name) => name.trim().normalize()).filter(Boolean);
}

/**
 * Empties the field into `names`, and says whether all of it could go in.
 * @param {string[]} names
 */
export function addTyped(names) {
  const typed = typedNames();
  const expected = names.length + typed.length;
  field().text = "";
  for (const name of typed) {
    const problem = problemWith(names, name);
    if (problem) toast(problem, { kind: "bad" });
    else names.push(name);
  }
  return names.length === expected;
}

/** @param {string[]} names @param {string} name */
function problemWith(names, name) {
  if (names.length === MOST_SEATS) return `The table is full: ${MOST_SEATS} players at most.`;
  if (names.some((other) => other.toLowerCase() === name.toLowerCase())) {
    return `${name} is already playing. Add an initial to tell them apart.`;
  }
  return null;
}
