// The games. Each is a folder with a game.js, and the list of them is generated.

import { GAMES } from "../types/games.js";

export { GAMES };

/** @param {string | null} name */
export function gameNamed(name) {
  return GAMES.find((game) => game.name === name);
}
