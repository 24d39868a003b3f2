// Blabel without the box, in the shell: Blabel's own screen, with some panels replaced.

import { construction } from "../blabel/art.js";
import { listening, soundAndCards } from "../blabel/menu.js";
import { screen as blabelScreen } from "../blabel/screen.js";
import { status as blabelStatus } from "../blabel/status.js";
import { button } from "../kit/controls.js";
import { h, stylesheet } from "../kit/dom.js";
import { act } from "../kit/page.js";
import { afterwards } from "./afterwards.js";
import { counting, guessing, spotting } from "./catastrophe.js";
import { lessonPanels } from "./guide.js";
import { lobby } from "./lobby.js";
import { privateLook } from "./look.js";
import { chosenOptions, options } from "./options.js";
import { openSeats, phonesButton, seatNote } from "./phones.js";
import { openPrint } from "./print.js";
import { building, placing } from "./turn.js";

const SHEETS = ["dictionary", "screen", "look", "lobby", "afterwards", "print"];
await Promise.all(SHEETS.map((name) => stylesheet(import.meta.resolve(`./${name}.css`))));

/** @type {Shell.Game} */
export default {
  name: "boxless",
  title: "Blabel, no\u00a0box",
  tagline: "New languages every game.",
  players: [3, 9],
  art,
  options,
  start: (players, view) => act("boxless.start", { players, ...chosenOptions(view) }),
  screen,
  status,
  menu,
};

/** @param {Boxless.View} view */
function screen(view) {
  const { lesson } = view.game.play;
  return [
    blabelScreen(view, {
      preparing: (now) => (lesson ? lessonPanels(view, lesson) : lobby(view, now)),
      panel: () => ownPanel(view),
      onplace: placing(view),
      seatNote: (player) => seatNote(view, player),
    }),
    privateLook(view),
  ];
}

/** @param {Boxless.View} view */
function ownPanel(view) {
  const { now } = view.game;
  switch (now.phase) {
    case "building":
      return building(view, now);
    case "spotting":
      return spotting(view, now);
    case "guessing":
      return guessing(view, now);
    case "counting":
      return counting(view, now);
    case "over":
      return afterwards(view, now);
    default:
      return null;
  }
}

/** @param {Boxless.View} view */
function status(view) {
  return h(".nb-status", blabelStatus(view), phonesButton(view));
}

/** @param {Boxless.View} view */
function menu(view) {
  return [
    button("Phones and seats", { key: "p", onclick: openSeats }),
    button(`Print dictionaries, set ${view.game.edition}`, {
      key: "i",
      onclick: () => openPrint(view),
    }),
    listening(view, "o"),
    soundAndCards(view),
  ];
}

function art() {
  /** @param {Blabel.Material} material @param {Blabel.Object} object @param {string} word */
  const phone = (material, object, word) =>
    h("span.phone", construction({ material, object }), h("b.nb-word", word));
  return h("span.nb-box-art", phone("wood", "door", "dilon"), phone("gold", "arch", "zumak?"));
}
