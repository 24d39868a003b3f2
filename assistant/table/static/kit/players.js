// Each seat has a creature with a colour and a shape of its own, so colour never stands alone.

import { h } from "./dom.js";

const SHAPES = [
  "M50 9a42 42 0 1 0 0 84a42 42 0 0 0 0-84z", // ball
  "M28 13h44q17 0 17 17v45q0 17-17 17H28q-17 0-17-17V30q0-17 17-17z", // block
  "M40 13q10-14 20 0l34 62q7 17-11 17H17q-18 0-11-17z", // triangle
  "M50 5l15 23 28 6-15 25 3 33-31-11-31 11 3-33L7 34l28-6z", // star
  "M12 93V47a38 38 0 0 1 76 0v46l-13-9-12 9-13-9-13 9-12-9z", // ghost
  "M12 9l25 16h26L88 9v54q0 30-38 30T12 63z", // cat
  "M50 5l40 22v47L50 96 10 74V27z", // hexagon
  "M50 25C62 2 95 10 95 40 95 66 70 84 50 95 30 84 5 66 5 40 5 10 38 2 50 25z", // heart
  "M29 30a21 21 0 0 1 42 0a23 23 0 0 1 0 46a21 19 0 0 1-42 0a23 23 0 0 1 0-46z", // clover
  "M50 4C64 22 88 38 88 61 88 83 70 95 50 95S12 83 12 61C12 38 36 22 50 4z", // drop
  "M42 8q8-7 16 0l35 36q7 8 0 16L58 93q-8 7-16 0L7 60q-7-8 0-16z", // diamond
  "M10 14l21 15L50 8l19 21 21-15-4 66q-1 12-13 12H27q-12 0-13-12z", // crown
];

const OPEN_EYES = "M38 46v5M62 46v5";
/** @type {Record<Kit.Mood, { eyes?: string, brows?: string, mouth: string, isOpen?: boolean }>} */
const FACES = {
  calm: { eyes: OPEN_EYES, mouth: "M41 64q9 8 18 0" },
  keen: { eyes: OPEN_EYES, brows: "M31 36l12 4M69 36l-12 4", mouth: "M42 67q10 3 17-3" },
  shout: { eyes: OPEN_EYES, mouth: "M50 60a8 8 0 1 0 0 16a8 8 0 0 0 0-16z", isOpen: true },
  happy: {
    brows: "M32 51q6-10 12 0M56 51q6-10 12 0",
    mouth: "M38 61h24a12 12 0 0 1-24 0z",
    isOpen: true,
  },
  glum: { eyes: OPEN_EYES, mouth: "M42 69q8-7 16 0" },
};

const SHORTEST_CUT = 4; // Letters. Every place for a name has room for more.

/** @type {string[]} */
let table = [];

/**
 * Style that gives an element, and all inside it, the seat's colour as `--player`.
 * @param {number} seat
 */
export function seatColour(seat) {
  return { "--player": seat < 0 ? "var(--nobody)" : `var(--seat-${seat % SHAPES.length})` };
}

/**
 * It is one em square.
 * @param {number} seat
 * @param {Kit.Mood} [mood]
 */
export function avatar(seat, mood = "calm") {
  const { eyes, brows, mouth, isOpen } = FACES[mood];
  return h(
    "svg.avatar",
    { viewBox: "0 0 100 100", "aria-hidden": true, style: seatColour(seat) },
    h("path.body", { d: SHAPES[Math.max(0, seat) % SHAPES.length] }),
    eyes && h("path.eyes", { d: eyes }),
    brows && h("path.brows", { d: brows }),
    h("path.mouth", { d: mouth, class: { open: isOpen } }),
  );
}

/**
 * A name. It cannot turn the text around it, whichever way it is written.
 * @param {string} name
 */
export function playerName(name) {
  const props = { title: name, style: { "--letters": [...name].length } };
  const shared = sharedBeginning(name);
  if (!shared) return h("bdi.name", props, name);
  return h("bdi.name.alike", props, h("span", shared), h("span", name.slice(shared.length)));
}

/**
 * Where one of these names must be cut short, it loses what it shares with another, not its end.
 * @param {string[]} names
 */
export function tellApart(names) {
  table = names;
}

/** @param {string} name */
function sharedBeginning(name) {
  const letters = [...name];
  const lengths = table.map((other) =>
    letters.findIndex((letter, at) => letter !== [...other][at]),
  );
  const shared = letters.slice(0, Math.max(0, ...lengths)).join("");
  const wholeWords = shared.slice(0, shared.search(/[^\s-]*$/));
  const beginning = shared.length - wholeWords.length < SHORTEST_CUT ? wholeWords : shared;
  return beginning.length < SHORTEST_CUT ? "" : beginning;
}

/**
 * A creature and its name, in a line.
 * @param {number} seat
 * @param {string} name
 * @param {Kit.Mood} [mood]
 */
export function playerTag(seat, name, mood) {
  return h("span.player-tag", avatar(seat, mood), playerName(name));
}
