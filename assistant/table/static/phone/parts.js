// What the phone's screens share.

import { dictionary, hand } from "../boxless/dictionary.js";
import { h } from "../kit/dom.js";
import { act } from "../kit/page.js";

/** @param {Boxless.Seat} game @param {string} name @param {object} [details] */
export function move(game, name, details) {
  return act(`boxless.${name}`, { moment: game.play.moment, ...details });
}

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
