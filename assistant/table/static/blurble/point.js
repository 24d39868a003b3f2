// Moving the last race's point: to the other racer, or to nobody.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { decide } from "./host.js";
import { bySide, SIDE_KEYS, SIDES } from "./sides.js";

/**
 * How every overrule looks: at hand, but never the obvious next step.
 * @param {Kit.Child} label
 * @param {string} key
 * @param {() => unknown} onclick
 */
export function small(label, key, onclick) {
  return button(label, { key, kind: "small minor", onclick });
}

/** @param {Blurble.TableView} table @param {Blurble.LastRace} last @param {Blurble.Side} side */
export function winnerButton(table, last, side) {
  const player = bySide(table, last.racers)[side];
  if (player === last.winner) return null;
  const label = h("span.claim", "Give it to ", h("bdi", player));
  return small(label, SIDE_KEYS[side], () => decide("change_winner", { player }));
}

/** @param {Blurble.TableView} table @param {Blurble.LastRace} last */
export function pointButtons(table, last) {
  return SIDES.map((side) => winnerButton(table, last, side));
}

/** @param {Blurble.LastRace} last */
export function tieButton(last) {
  return last.result !== "tie" && small("Tie", "t", () => decide("change_to_tie"));
}
