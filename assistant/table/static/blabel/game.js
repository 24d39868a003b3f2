// Blabel's entry in the shell.

import { stylesheet } from "../kit/dom.js";
import { act } from "../kit/page.js";
import { menu } from "./menu.js";
import { chosenOptions, options } from "./options.js";
import { legendaryTower } from "./scene.js";
import { screen } from "./screen.js";
import { status } from "./status.js";

const SHEETS = [
  "art",
  "screen",
  "scene",
  "weather",
  "tower",
  "turn",
  "catastrophe",
  "dialogs",
  "listening",
];
await Promise.all(SHEETS.map((name) => stylesheet(import.meta.resolve(`./${name}.css`))));

/** @type {Shell.Game} */
export default {
  name: "blabel",
  title: "Blabel",
  tagline: "Build a tower with no language in common.",
  players: [3, 9],
  art: legendaryTower,
  options,
  start: (players, view) => act("blabel.start", { players, ...chosenOptions(view) }),
  screen,
  status,
  menu,
};
