// Blurble's entry in the shell. Its rules are all on the laptop: these modules only draw the view.

import { h, stylesheet } from "../kit/dom.js";
import { avatar } from "../kit/players.js";
import { menu } from "./menu.js";
import { options, start } from "./options.js";
import { screen } from "./screen.js";
import { status } from "./status.js";

await stylesheet(import.meta.resolve("./styles/blurble.css"));

export default {
  name: "blurble",
  title: "Blurble",
  tagline: "See a picture. Be first to shout a word.",
  players: [2, 12],
  art,
  options,
  start,
  screen,
  status,
  menu,
};

function art() {
  /** @param {number} seat @param {string} word */
  const shouter = (seat, word) => h("span.shouter", h("span.display", word), avatar(seat, "shout"));
  const star = h("span.sample-card", avatar(3, "happy"));
  return h("span.blurble.box-art", shouter(0, "soup!"), star, shouter(1, "sock!"));
}
