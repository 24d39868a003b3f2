// Small phrases and tags that several screens share.

import { h } from "../kit/dom.js";
import { playerTag } from "../kit/players.js";

/** @type {[Blurble.Limit, string][]} */
export const LIMITS = [
  ["noun", "Nouns"],
  ["verb", "Verbs"],
  ["six-letters", "6+ letters"],
  ["two-syllables", "2+ syllables"],
];

/** @type {Record<Blurble.Handicap, string>} */
export const HANDICAPS = {
  none: "Usual rules",
  "any-word": "Any real word",
  "first-letter": "First letter only",
};

/** @param {Blurble.Limit[]} limits */
export function limitLabels(limits) {
  return LIMITS.filter(([limit]) => limits.includes(limit)).map(([, label]) => label);
}

/**
 * -1 for someone who has left, or has yet to join.
 * @param {Blurble.TableView} table
 * @param {string | null} name
 */
export function seatOf(table, name) {
  return table.players.find((player) => player.name === name)?.seat ?? -1;
}

/** @param {Blurble.TableView} table @param {string} name @param {Kit.Mood} [mood] */
export function tagOf(table, name, mood) {
  return playerTag(seatOf(table, name), name, mood);
}

/** @param {number} ms */
export function seconds(ms) {
  return `${(ms / 1000).toFixed(2)} s`;
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} word */
export function quoted(word) {
  return h("q", h("bdi", word));
}

/**
 * Text in the display face that shrinks to fit its box.
 * @param {string} selector
 * @param {string} text
 */
export function fitted(selector, text) {
  return h(`${selector}.display.fitted`, { style: { "--letters": [...text].length } }, text);
}

/** @param {Blurble.LastRace} last */
export function rulingText({ result, winner, word }) {
  if (result === "tie") return "Too close to call";
  if (result === "nobody") return "Nobody won";
  return word ? `${winner}, with ${word}` : `${winner} won`;
}

/** @param {Blurble.TableView} table */
export function isListening({ hearing }) {
  return hearing.state === "ready";
}

/** When a newcomer will first race. @param {Blurble.TableView} table */
export function nextChance({ has_another_round: hasRound }) {
  return hasRound ? "next round" : "next game";
}
