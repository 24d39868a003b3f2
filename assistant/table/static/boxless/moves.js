// What the laptop's panels share.

import { NUMBER_KEYS } from "../kit/keys.js";
import { uncheckedAct } from "../kit/page.js";

// The digits are taken: each is a seat's private look.
/** For cards and words. */
export const LETTER_KEYS = [..."abcd"];
/** For the floors that have room, from the ground up. */
export const FLOOR_KEYS = [..."ghjk"];

/**
 * A player's move, made at the laptop. It counts only if the game is still as it was drawn.
 * @type {Kit.Sender<Boxless.Moves, [view: Boxless.View]>}
 */
export const move = (view, name, ...[details]) =>
  uncheckedAct(`boxless.${name}`, { moment: view.game.play.moment, ...Object(details) });

/** @param {Boxless.View} view @param {Boxless.View} later */
export function isSameMoment(view, later) {
  return later.screen === view.screen && later.game.play.moment === view.game.play.moment;
}

/** @param {Boxless.View} view @param {string} player */
export function seatStatus({ game, phones }, player) {
  return phones?.seats[game.players.indexOf(player)] ?? "laptop";
}

/** @param {Boxless.View} view @param {string} player */
export function isOnPhone(view, player) {
  return seatStatus(view, player) === "here";
}

/**
 * Awake or not.
 * @param {Boxless.View} view
 * @param {string} player
 */
export function hasPhone(view, player) {
  return ["here", "away"].includes(seatStatus(view, player));
}

/** @param {Boxless.View} view @param {string} player */
export function seatKey({ game }, player) {
  return NUMBER_KEYS[game.players.indexOf(player)];
}
