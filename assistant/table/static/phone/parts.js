// What the phone's screens share.

import { dictionary, hand } from "../boxless/dictionary.js";
import { h } from "../kit/dom.js";
import { uncheckedAct } from "../kit/page.js";

/** @type {Kit.Sender<Boxless.Moves, [game: Boxless.Seat]>} */
export const move = (game, name, ...[details]) =>
  uncheckedAct(`boxless.${name}`, { moment: game.play.moment, ...Object(details) });

/**
 * The dictionary and the hand, with nothing to tap.
 * @param {Boxless.Seat} game
 */
export function holding(game) {
  return [dictionary(game.holding.dictionary), h("footer", smallHand(game))];
}

/** @param {Boxless.Seat} game */
export function smallHand(game) {
  return h(".small-hand", h("span.legend", "Your cards"), hand(game.holding.hand));
}
