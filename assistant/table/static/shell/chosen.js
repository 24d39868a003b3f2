// Which game's set-up the start screen shows. It stands alone so that a game can import it.

import { redraw } from "../kit/page.js";
import { draft } from "./draft.js";

/** @returns {{ name: string | null }} */
function chosen() {
  return draft("game", { name: null });
}

/**
 * With null, the start screen shows the games to choose from.
 * @param {string | null} name
 */
export function chooseGame(name) {
  chosen().name = name;
  redraw();
}

export function chosenGame() {
  return chosen().name;
}
