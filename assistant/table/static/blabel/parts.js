// Small things that Blabel's screens share.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { NUMBER_KEYS } from "../kit/keys.js";
import { uncheckedAct } from "../kit/page.js";
import { avatar, playerName, playerTag } from "../kit/players.js";
import { hardHat, spyglass } from "./art.js";

/** @type {Blabel.Figure[]} */
export const ORDINALS = ["first", "second", "third", "fourth"];
const ROOMY_BUTTONS = 4;

/**
 * The host that takes an action. A game built on this one answers under its own name.
 * @param {Shell.SharedScreen} view
 */
export function hostOf(view) {
  return /** @type {"blabel" | "boxless"} */ (view.game ? view.screen : "blabel");
}

/** @type {Kit.Sender<Shell.ActionsOf<"blabel" | "boxless">, [view: Shell.SharedScreen]>} */
export const send = (view, name, ...[details]) => uncheckedAct(`${hostOf(view)}.${name}`, details);

/**
 * The first turn counts from when the table is being laid.
 * @param {Blabel.Site} game
 */
export function isBuilding({ now }) {
  return now.phase === "preparing" || now.phase === "building";
}

/**
 * The numbers from 0 to just under `count`.
 * @param {number} count
 */
export function upTo(count) {
  return [...Array(count).keys()];
}

/** @param {string} word */
export function capital(word) {
  return word[0].toUpperCase() + word.slice(1);
}

/** @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * A player's creature, with the foreman's hat and the lookout's spyglass if they are theirs.
 * @param {Blabel.Site} game
 * @param {string} player
 * @param {Kit.Mood} mood
 */
export function worker(game, player, mood) {
  return h(
    "span.bl-worker",
    avatar(game.players.indexOf(player), mood),
    player === game.foreman && isBuilding(game) && h("span.hat", hardHat()),
    player === game.lookout && game.now.phase !== "over" && h("span.spyglass", spyglass()),
  );
}

/**
 * A large creature beside a role and a name.
 * @param {Blabel.Site} game
 * @param {string} player
 * @param {string} role
 * @param {Kit.Mood} mood
 */
export function billing(game, player, role, mood) {
  return h(
    ".bl-billing",
    { key: `${role} ${player}` },
    worker(game, player, mood),
    h("p", h("span.legend", role), playerName(player)),
  );
}

/**
 * A question whose answer is one of `players`. Each has the key of their seat.
 * @param {Blabel.Site} game
 * @param {string[]} players
 * @param {string} question
 * @param {(player: string) => unknown} onpick
 */
export function playerButtons(game, players, question, onpick) {
  /** @param {string} player */
  const playerButton = (player) => {
    const seat = game.players.indexOf(player);
    const onclick = () => onpick(player);
    return button(playerTag(seat, player), { key: NUMBER_KEYS[seat], onclick });
  };
  return h(
    ".bl-builders",
    { role: "group", "aria-label": question, class: { crowded: players.length > ROOMY_BUTTONS } },
    h("h2", question),
    players.map(playerButton),
  );
}

/**
 * The panel beside the scene: a heading, a body that takes the spare room, and buttons.
 * @param {string} key
 * @param {Kit.Child} heading
 * @param {Kit.Child} body
 * @param {Kit.Child[]} buttons
 */
export function panel(key, heading, body, ...buttons) {
  return h(
    "section.bl-panel.panel",
    { key },
    h("h1", heading),
    h(".bl-body", body),
    buttons.flat().some(Boolean) && h(".actions", buttons),
  );
}
