// What the phone's screens share.

import { dictionary, hand } from "../boxless/dictionary.js";
import { h } from "../kit/dom.js";
import { act } from "../kit/page.js";

export function move(game, name, details) {
  return act(`boxless.${name}`, { moment: game.moment, ...details });
}

/** The dictionary and the hand, with nothing to tap. */
export function holding(game) {
  return [dictionary(game.dictionary), h("footer", smallHand(game))];
}

export function smallHand(game) {
  return h(".small-hand", h("span.legend", "Your cards"), hand(game.hand));
}
