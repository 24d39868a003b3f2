// The games. Each is a folder with a game.js.

import blabel from "../blabel/game.js";
import blurble from "../blurble/game.js";
import boxless from "../boxless/game.js";

/** @type {Shell.Game[]} */
export const GAMES = [blurble, blabel, boxless];

/** @param {string | null} name */
export function gameNamed(name) {
  return GAMES.find((game) => game.name === name);
}
