// Made by `python -m scripts.page_types`. Do not edit.

import blabel from "../blabel/game.js";
import blurble from "../blurble/game.js";
import boxless from "../boxless/game.js";

/** @type {Shell.Game[]} */
export const GAMES = [blurble, blabel, boxless];
